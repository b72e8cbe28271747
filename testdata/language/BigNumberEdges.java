import java.math.*;
import java.util.Random;
import java.util.function.Supplier;

/** Shared results, extreme exponents and the rarer members, and a digest of seeded operations. */
public class BigNumberEdges {
    static String of(Supplier<Object> work) {
        try {
            return String.valueOf(work.get());
        } catch (ArithmeticException | NumberFormatException e) {
            return e.getClass().getSimpleName();
        }
    }

    static BigDecimal any(Random random) {
        BigInteger digits = new BigInteger(random.nextInt(4) == 0 ? random.nextInt(4) : random.nextInt(130), random).multiply(BigInteger.TEN.pow(random.nextInt(4)));
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), random.nextInt(40) - 12);
    }

    public static void main(String[] args) {
        BigInteger n = BigInteger.ONE.shiftLeft(100).negate();
        System.out.println((n.add(BigInteger.ZERO) == n) + " " + (n.subtract(n) == BigInteger.ZERO) + " " + (BigDecimal.valueOf(0, 2) == BigDecimal.valueOf(0, 2)));
        System.out.println(n.bitLength() + " " + n.bitCount() + " " + n.testBit(101) + " " + n.flipBit(3) + " " + new BigInteger(n.toByteArray()));
        System.out.println(new BigDecimal("1e2000000000").add(new BigDecimal("-1e-2000000000"), new MathContext(5, RoundingMode.DOWN)));
        System.out.println(of(() -> new BigDecimal("1e-2000000000").multiply(new BigDecimal("1e-2000000000"))));
        System.out.println(new BigDecimal("1e2000000000").compareTo(BigDecimal.TEN) + " " + new BigDecimal("0e7").toEngineeringString());

        Random random = new Random(3);
        int[] digests = new int[14];
        for (int turn = 0, turns = args.length > 0 ? Integer.parseInt(args[0]) : 40; turn < turns; turn++) {
            BigDecimal x = any(random), y = any(random);
            MathContext context = new MathContext(random.nextInt(30), RoundingMode.values()[random.nextInt(8)]);
            String[] results = {
                of(() -> x.add(y, context)), of(() -> x.subtract(y)), of(() -> x.multiply(y, context)), of(() -> x.divide(y, context)),
                of(() -> x.divideToIntegralValue(y, context)), of(() -> x.remainder(y)), of(() -> x.round(context)),
                of(() -> x.setScale(y.scale(), context.getRoundingMode())), of(() -> x.stripTrailingZeros().toEngineeringString()),
                of(() -> x.compareTo(y) + " " + x.precision() + " " + x.hashCode()), of(() -> x.longValueExact()), of(() -> x.toPlainString() + x.longValue()),
                of(() -> x.unscaledValue().andNot(y.unscaledValue()).not().bitCount()), of(() -> x.abs().sqrt(context).stripTrailingZeros()),
            };
            for (int i = 0; i < results.length; i++) digests[i] = 31 * digests[i] + results[i].hashCode();
        }
        System.out.println(java.util.Arrays.toString(digests));
    }
}
