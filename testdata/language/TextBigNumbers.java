import java.math.*;
import java.util.*;

public class TextBigNumbers {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static void main(String[] args) {
        BigInteger factorial = BigInteger.ONE;
        for (int i = 2; i <= 30; i++) factorial = factorial.multiply(BigInteger.valueOf(i));
        BigInteger seven = BigInteger.valueOf(7);
        for (BigInteger n : new BigInteger[] {factorial, factorial.negate().add(BigInteger.ONE), BigInteger.ZERO, new BigInteger("-ff", 16), new BigInteger(70, new Random(1))}) {
            show(n, n.divideAndRemainder(seven), n.mod(seven), n.pow(2), n.shiftLeft(33), n.shiftRight(3), n.gcd(factorial), n.abs().sqrt(), n.not(), n.toByteArray(), n.xor(seven));
            show(n.bitLength(), n.bitCount(), n.hashCode(), n.longValue(), n.intValue(), n.doubleValue(), n.toString(36), n.testBit(2), n.compareTo(seven), n.modPow(seven, factorial));
        }
        show(factorial.nextProbablePrime(), seven.modInverse(BigInteger.TEN), seven.isProbablePrime(10));
        for (String text : "0 0.00 1.50 -2.5 1E+3 0.000000123 123456789012345678901234.5678 -999.995 12e-2".split(" ")) {
            BigDecimal n = new BigDecimal(text), three = new BigDecimal("3.0");
            show(n, n.toPlainString(), n.scale(), n.precision(), n.hashCode(), n.stripTrailingZeros(), n.negate(), n.longValue(), n.doubleValue(), n.movePointLeft(2), n.movePointRight(5));
            show(n.add(three), n.subtract(three), n.multiply(three), n.divide(new BigDecimal("0.8")), n.divide(three, 3, RoundingMode.HALF_UP), n.divide(three, MathContext.DECIMAL32),
                    n.round(new MathContext(3)), n.pow(2), n.remainder(three).doubleValue(), n.compareTo(three));
            for (RoundingMode mode : RoundingMode.values()) {
                if (mode != RoundingMode.UNNECESSARY) System.out.print(n.setScale(0, mode) + " " + n.setScale(2, mode) + " ");
            }
            System.out.println();
        }
        show(new BigDecimal(0.1), BigDecimal.valueOf(0.1), new BigDecimal(1e20), BigDecimal.valueOf(1234, 2), new BigDecimal("1.0").equals(BigDecimal.ONE));
    }
}
