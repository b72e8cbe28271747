package java.lang;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private static java.util.Random generator;

    private Math() {}

    public static native double sqrt(double x);

    public static native double cbrt(double x);

    public static native double exp(double x);

    public static native double expm1(double x);

    public static native double log(double x);

    public static native double log10(double x);

    public static native double log1p(double x);

    public static native double sin(double x);

    public static native double cos(double x);

    public static native double tan(double x);

    public static native double asin(double x);

    public static native double acos(double x);

    public static native double atan(double x);

    public static native double sinh(double x);

    public static native double cosh(double x);

    public static native double tanh(double x);

    public static native double floor(double x);

    public static native double ceil(double x);

    public static native double rint(double x);

    public static native double pow(double x, double y);

    public static native double atan2(double x, double y);

    public static native double hypot(double x, double y);

    public static native double IEEEremainder(double x, double y);

    public static native double copySign(double x, double y);

    public static native double nextAfter(double x, double y);

    public static int abs(int x) { return x < 0 ? -x : x; }

    public static int max(int a, int b) { return a >= b ? a : b; }

    public static int min(int a, int b) { return a <= b ? a : b; }

    public static int floorDiv(int a, int b) { return floorMod(a, b) == a % b ? a / b : a / b - 1; }

    public static int floorMod(int a, int b) {
        int rest = a % b;
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    public static int incrementExact(int x) { return addExact(x, 1); }

    public static int decrementExact(int x) { return subtractExact(x, 1); }

    public static int negateExact(int x) { return subtractExact(0, x); }

    public static long abs(long x) { return x < 0 ? -x : x; }

    public static long max(long a, long b) { return a >= b ? a : b; }

    public static long min(long a, long b) { return a <= b ? a : b; }

    public static long floorDiv(long a, long b) { return floorMod(a, b) == a % b ? a / b : a / b - 1; }

    public static long floorMod(long a, long b) {
        long rest = a % b;
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    public static long incrementExact(long x) { return addExact(x, 1); }

    public static long decrementExact(long x) { return subtractExact(x, 1); }

    public static long negateExact(long x) { return subtractExact(0, x); }

    public static float abs(float x) { return x > 0 ? x : 0 - x; }

    public static float max(float a, float b) { return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b; }

    public static float min(float a, float b) { return a < b ? a : b < a ? b : -max(-a, -b); }

    public static float signum(float x) { return x > 0 ? 1 : x < 0 ? -1 : x; }

    public static double abs(double x) { return x > 0 ? x : 0 - x; }

    public static double max(double a, double b) { return a > b ? a : b > a ? b : a == b && a != 0 ? a : a + b; }

    public static double min(double a, double b) { return a < b ? a : b < a ? b : -max(-a, -b); }

    public static double signum(double x) { return x > 0 ? 1 : x < 0 ? -1 : x; }

    public static long floorDiv(long a, int b) { return floorDiv(a, (long) b); }

    public static int floorMod(long a, int b) { return (int) floorMod(a, (long) b); }

    public static int toIntExact(long x) {
        if ((int) x != x) throw new ArithmeticException("integer overflow");
        return (int) x;
    }

    public static int addExact(int a, int b) { return toIntExact((long) a + b); }

    public static int subtractExact(int a, int b) { return toIntExact((long) a - b); }

    public static int multiplyExact(int a, int b) { return toIntExact((long) a * b); }

    public static long addExact(long a, long b) { return unless((a + b < a) != (b < 0), a + b); }

    public static long subtractExact(long a, long b) { return unless((a - b > a) != (b < 0), a - b); }

    public static long multiplyExact(long a, long b) { return unless(multiplyHigh(a, b) != a * b >> 63, a * b); }

    public static long multiplyExact(long a, int b) { return multiplyExact(a, (long) b); }

    private static long unless(boolean overflowed, long result) {
        if (overflowed) throw new ArithmeticException("long overflow");
        return result;
    }

    public static native long multiplyHigh(long a, long b);

    public static long round(double x) {
        double below = floor(x);
        return (long) (x - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float x) { return (int) floor(x + 0.5); }

    public static float copySign(float size, float sign) { return (float) copySign((double) size, sign); }

    //#if Library.AnglesByOneFactor
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }
    //#else
    public static double toRadians(double degrees) { return degrees / 180 * PI; }
    public static double toDegrees(double radians) { return radians * 180 / PI; }
    //#endif

    public static double nextUp(double x) { return nextAfter(x, 1.0 / 0); }

    public static double nextDown(double x) { return nextAfter(x, -1.0 / 0); }

    public static double ulp(double x) { return x - x != 0 ? abs(x) : scalb(1.0, max(getExponent(x), -1022) - 52); }

    public static int getExponent(double x) { return (int) (Double.doubleToRawLongBits(x) >> 52 & 0x7ff) - 1023; }

    public static native double scalb(double x, int exponent);
    public static float scalb(float x, int exponent) { return (float) scalb((double) x, exponent); }

    public static native double fma(double a, double b, double c);

    /** The sum is rounded to an odd double, so that rounding that again to a float does no harm. */
    public static float fma(float a, float b, float c) {
        double product = (double) a * b, sum = product + c, part = sum - product, lost = product - (sum - part) + (c - part);
        boolean even = (Double.doubleToRawLongBits(sum) & 1) == 0;
        return (float) (even && lost > 0 ? nextUp(sum) : even && lost < 0 ? nextDown(sum) : sum);
    }

    public static double random() {
        if (generator == null) generator = new java.util.Random();
        return generator.nextDouble();
    }

    public static float ulp(float x) { return x - x != 0 ? abs(x) : (float) scalb(1.0, max(getExponent((double) x), -126) - 23); }

    public static float nextUp(float x) { return x != x || x == 1f / 0 ? x : Float.intBitsToFloat(Float.floatToRawIntBits(x + 0) + (x >= 0 ? 1 : -1)); }

    public static float nextDown(float x) { return -nextUp(-x); }

    public static float nextAfter(float x, double toward) { return toward > x ? nextUp(x) : toward < x ? nextDown(x) : x == toward ? (float) toward : x + (float) toward; }

    public static int getExponent(float x) { return (Float.floatToRawIntBits(x) >> 23 & 0xff) - 127; }

    public static long multiplyFull(int a, int b) { return (long) a * b; }

    public static int absExact(int x) {
        if (x == Integer.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
        return abs(x);
    }

    public static long absExact(long x) {
        if (x == Long.MIN_VALUE) throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
        return abs(x);
    }

    public static int clamp(long x, int min, int max) { return (int) clamp(x, (long) min, (long) max); }

    public static long clamp(long x, long min, long max) {
        if (min > max) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(x, min));
    }

    public static float clamp(float x, float min, float max) {
        if (Float.compare(min, max) > 0 && min == min) throw new IllegalArgumentException(min + " > " + max);
        return (float) clamp((double) x, (double) min, (double) max);
    }

    public static double clamp(double x, double min, double max) {
        if (min != min) throw new IllegalArgumentException("min is NaN");
        if (max != max) throw new IllegalArgumentException("max is NaN");
        if (Double.compare(min, max) > 0) throw new IllegalArgumentException(min + " > " + max);
        return min(max, max(x, min));
    }

    public static int ceilDiv(int a, int b) { return floorDiv(a, b) + (a % b == 0 ? 0 : 1); }

    public static long ceilDiv(long a, int b) { return ceilDiv(a, (long) b); }

    public static long ceilDiv(long a, long b) { return floorDiv(a, b) + (a % b == 0 ? 0 : 1); }

    public static int ceilMod(int a, int b) { return a - ceilDiv(a, b) * b; }

    public static int ceilMod(long a, int b) { return (int) ceilMod(a, (long) b); }

    public static long ceilMod(long a, long b) { return a - ceilDiv(a, b) * b; }

    public static int divideExact(int a, int b) { return toIntExact((long) a / b); }

    public static long divideExact(long a, long b) { return b == -1 ? negateExact(a) : a / b; }

    public static int floorDivExact(int a, int b) { return toIntExact(floorDiv((long) a, (long) b)); }

    public static long floorDivExact(long a, long b) { return b == -1 ? negateExact(a) : floorDiv(a, b); }

    public static int ceilDivExact(int a, int b) { return toIntExact(ceilDiv((long) a, (long) b)); }

    public static long ceilDivExact(long a, long b) { return b == -1 ? negateExact(a) : ceilDiv(a, b); }

    public static long unsignedMultiplyHigh(long a, long b) { return multiplyHigh(a, b) + (a < 0 ? b : 0) + (b < 0 ? a : 0); }

    public static int powExact(int x, int n) {
        int power = 1;
        for (n = turnsOfPower(x, n); n > 0; n--) power = multiplyExact(power, x);
        return power;
    }

    public static long powExact(long x, int n) {
        long power = 1;
        for (n = turnsOfPower(x, n); n > 0; n--) power = multiplyExact(power, x);
        return power;
    }

    /** The powers of 0, 1 and -1 repeat, and any other soon overflows. */
    private static int turnsOfPower(long x, int n) {
        if (n < 0) throw new ArithmeticException("negative exponent");
        return n > 2 && x >= -1 && x <= 1 ? 2 - n % 2 : n;
    }

    public static int unsignedMultiplyExact(int a, int b) {
        long product = (a & 0xffffffffL) * (b & 0xffffffffL);
        if (product >>> 32 != 0) throw new ArithmeticException("unsigned integer overflow");
        return (int) product;
    }

    public static long unsignedMultiplyExact(long a, int b) { return unsignedMultiplyExact(a, b & 0xffffffffL); }

    public static long unsignedMultiplyExact(long a, long b) {
        if (unsignedMultiplyHigh(a, b) != 0) throw new ArithmeticException("unsigned long overflow");
        return a * b;
    }

    public static int unsignedPowExact(int x, int n) {
        if (n < 0) throw new ArithmeticException("negative exponent");
        return n == 0 ? 1 : n == 1 ? x : unsignedMultiplyExact(unsignedPowExact(unsignedMultiplyExact(x, x), n / 2), n % 2 == 0 ? 1 : x);
    }

    public static long unsignedPowExact(long x, int n) {
        if (n < 0) throw new ArithmeticException("negative exponent");
        return n == 0 ? 1 : n == 1 ? x : unsignedMultiplyExact(unsignedPowExact(unsignedMultiplyExact(x, x), n / 2), n % 2 == 0 ? 1 : x);
    }
}
