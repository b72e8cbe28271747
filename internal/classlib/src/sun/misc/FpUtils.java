package sun.misc;

public class FpUtils {
    private FpUtils() {}

    public static boolean isFinite(double x) { return x - x == 0; }
    public static boolean isInfinite(double x) { return Double.isInfinite(x); }
    public static boolean isNaN(double x) { return x != x; }
    public static boolean isUnordered(double x, double y) { return x != x || y != y; }
    public static int getExponent(double x) { return Math.getExponent(x); }
    public static double rawCopySign(double size, double sign) { return Math.copySign(size, sign); }
    public static double copySign(double size, double sign) { return StrictMath.copySign(size, sign); }
    public static double scalb(double x, int exponent) { return Math.scalb(x, exponent); }
    public static double nextAfter(double x, double toward) { return Math.nextAfter(x, toward); }
    public static double nextUp(double x) { return Math.nextUp(x); }
    public static double nextDown(double x) { return Math.nextDown(x); }
    public static double ulp(double x) { return Math.ulp(x); }
    public static double signum(double x) { return Math.signum(x); }

    public static boolean isFinite(float x) { return x - x == 0; }
    public static boolean isInfinite(float x) { return Float.isInfinite(x); }
    public static boolean isNaN(float x) { return x != x; }
    public static boolean isUnordered(float x, float y) { return x != x || y != y; }
    public static int getExponent(float x) { return Math.getExponent(x); }
    public static float rawCopySign(float size, float sign) { return Math.copySign(size, sign); }
    public static float copySign(float size, float sign) { return StrictMath.copySign(size, sign); }
    public static float scalb(float x, int exponent) { return Math.scalb(x, exponent); }
    public static float nextAfter(float x, double toward) { return Math.nextAfter(x, toward); }
    public static float nextUp(float x) { return Math.nextUp(x); }
    public static float nextDown(float x) { return Math.nextDown(x); }
    public static float ulp(float x) { return Math.ulp(x); }
    public static float signum(float x) { return Math.signum(x); }

    public static int ilogb(float x) { return ilogb((double) x); }

    public static int ilogb(double x) {
        if (x == 0 || !isFinite(x)) return x != x ? 1 << 30 : x == 0 ? -1 << 28 : 1 << 28;
        return Math.abs(x) < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p64) - 64 : Math.getExponent(x);
    }
}
