import java.util.Random;

/** A digest of StrictMath's bits, for arguments of every size and near the ends of its intervals. */
public class StrictBits {
    static final String[] NAMES = "exp expm1 log log10 log1p sin cos tan asin acos atan sinh cosh tanh cbrt hypot pow atan2".split(" ");

    static double apply(int function, double x, double y) {
        switch (function) {
            case 0: return StrictMath.exp(x);
            case 1: return StrictMath.expm1(x);
            case 2: return StrictMath.log(x);
            case 3: return StrictMath.log10(x);
            case 4: return StrictMath.log1p(x);
            case 5: return StrictMath.sin(x);
            case 6: return StrictMath.cos(x);
            case 7: return StrictMath.tan(x);
            case 8: return StrictMath.asin(x);
            case 9: return StrictMath.acos(x);
            case 10: return StrictMath.atan(x);
            case 11: return StrictMath.sinh(x);
            case 12: return StrictMath.cosh(x);
            case 13: return StrictMath.tanh(x);
            case 14: return StrictMath.cbrt(x);
            case 15: return StrictMath.hypot(x, y);
            case 16: return StrictMath.pow(x, y);
            default: return StrictMath.atan2(x, y);
        }
    }

    static double argument(Random random) {
        double sign = random.nextBoolean() ? 1 : -1, tiny = Math.scalb(random.nextDouble() - 0.5, -random.nextInt(56));
        switch (random.nextInt(8)) {
            case 0: return Double.longBitsToDouble(random.nextLong());
            case 1: return sign * random.nextDouble();
            case 2: return sign * random.nextDouble() * 750;
            case 3: return sign * (1 + tiny);
            case 4: return random.nextInt(80) * (Math.PI / 4) + tiny;
            case 5: return sign * random.nextInt(40) / 2;
            case 6: return sign * Math.scalb(random.nextDouble(), random.nextInt(80) - 40);
            default: return sign * random.nextDouble() * 4;
        }
    }

    public static void main(String[] args) {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 400;
        for (int function = 0; function < NAMES.length; function++) {
            Random random = new Random(function);
            long digest = 0;
            for (int i = 0; i < count; i++) digest = digest * 31 + Double.doubleToLongBits(apply(function, argument(random), argument(random)));
            System.out.println(NAMES[function] + " " + Long.toHexString(digest));
        }
    }
}
