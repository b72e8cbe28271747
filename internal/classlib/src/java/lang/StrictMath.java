package java.lang;

public final class StrictMath {
    public static final double E = Math.E, PI = Math.PI, TAU = Math.TAU;

    private StrictMath() {}

    public static native double exp(double x);
    public static native double log(double x);
    public static native double log10(double x);
    public static native double sin(double x);
    public static native double cos(double x);
    public static native double tan(double x);
    public static native double pow(double x, double y);

    public static double copySign(double size, double sign) { return Math.copySign(size, sign == sign ? sign : 1); }
    public static float copySign(float size, float sign) { return Math.copySign(size, sign == sign ? sign : 1); }

    // Math's others are strict already.
    public static double sqrt(double x) { return Math.sqrt(x); }
    public static double cbrt(double x) { return Math.cbrt(x); }
    public static double expm1(double x) { return Math.expm1(x); }
    public static double log1p(double x) { return Math.log1p(x); }
    public static double asin(double x) { return Math.asin(x); }
    public static double acos(double x) { return Math.acos(x); }
    public static double atan(double x) { return Math.atan(x); }
    public static double sinh(double x) { return Math.sinh(x); }
    public static double cosh(double x) { return Math.cosh(x); }
    public static double tanh(double x) { return Math.tanh(x); }
    public static double floor(double x) { return Math.floor(x); }
    public static double ceil(double x) { return Math.ceil(x); }
    public static double rint(double x) { return Math.rint(x); }
    public static double atan2(double x, double y) { return Math.atan2(x, y); }
    public static double hypot(double x, double y) { return Math.hypot(x, y); }
    public static double IEEEremainder(double x, double y) { return Math.IEEEremainder(x, y); }
    public static double nextAfter(double x, double y) { return Math.nextAfter(x, y); }
    public static int abs(int x) { return Math.abs(x); }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static int floorDiv(int a, int b) { return Math.floorDiv(a, b); }
    public static int floorMod(int a, int b) { return Math.floorMod(a, b); }
    public static int incrementExact(int x) { return Math.incrementExact(x); }
    public static int decrementExact(int x) { return Math.decrementExact(x); }
    public static int negateExact(int x) { return Math.negateExact(x); }
    public static long abs(long x) { return Math.abs(x); }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static long floorDiv(long a, long b) { return Math.floorDiv(a, b); }
    public static long floorMod(long a, long b) { return Math.floorMod(a, b); }
    public static long incrementExact(long x) { return Math.incrementExact(x); }
    public static long decrementExact(long x) { return Math.decrementExact(x); }
    public static long negateExact(long x) { return Math.negateExact(x); }
    public static float abs(float x) { return Math.abs(x); }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
    public static float signum(float x) { return Math.signum(x); }
    public static double abs(double x) { return Math.abs(x); }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
    public static double signum(double x) { return Math.signum(x); }
    public static long floorDiv(long a, int b) { return Math.floorDiv(a, b); }
    public static int floorMod(long a, int b) { return Math.floorMod(a, b); }
    public static int toIntExact(long x) { return Math.toIntExact(x); }
    public static int addExact(int a, int b) { return Math.addExact(a, b); }
    public static int subtractExact(int a, int b) { return Math.subtractExact(a, b); }
    public static int multiplyExact(int a, int b) { return Math.multiplyExact(a, b); }
    public static long addExact(long a, long b) { return Math.addExact(a, b); }
    public static long subtractExact(long a, long b) { return Math.subtractExact(a, b); }
    public static long multiplyExact(long a, long b) { return Math.multiplyExact(a, b); }
    public static long multiplyExact(long a, int b) { return Math.multiplyExact(a, b); }
    public static long multiplyHigh(long a, long b) { return Math.multiplyHigh(a, b); }
    public static long round(double x) { return Math.round(x); }
    public static int round(float x) { return Math.round(x); }
    public static double toRadians(double degrees) { return Math.toRadians(degrees); }
    public static double toDegrees(double radians) { return Math.toDegrees(radians); }
    public static double nextUp(double x) { return Math.nextUp(x); }
    public static double nextDown(double x) { return Math.nextDown(x); }
    public static double ulp(double x) { return Math.ulp(x); }
    public static int getExponent(double x) { return Math.getExponent(x); }
    public static double scalb(double x, int exponent) { return Math.scalb(x, exponent); }
    public static float scalb(float x, int exponent) { return Math.scalb(x, exponent); }
    public static double fma(double a, double b, double c) { return Math.fma(a, b, c); }
    public static float fma(float a, float b, float c) { return Math.fma(a, b, c); }
    public static double random() { return Math.random(); }
    public static float ulp(float x) { return Math.ulp(x); }
    public static float nextUp(float x) { return Math.nextUp(x); }
    public static float nextDown(float x) { return Math.nextDown(x); }
    public static float nextAfter(float x, double toward) { return Math.nextAfter(x, toward); }
    public static int getExponent(float x) { return Math.getExponent(x); }
    public static long multiplyFull(int a, int b) { return Math.multiplyFull(a, b); }
    public static int absExact(int x) { return Math.absExact(x); }
    public static long absExact(long x) { return Math.absExact(x); }
    public static int clamp(long x, int min, int max) { return Math.clamp(x, min, max); }
    public static long clamp(long x, long min, long max) { return Math.clamp(x, min, max); }
    public static float clamp(float x, float min, float max) { return Math.clamp(x, min, max); }
    public static double clamp(double x, double min, double max) { return Math.clamp(x, min, max); }
    public static int ceilDiv(int a, int b) { return Math.ceilDiv(a, b); }
    public static long ceilDiv(long a, int b) { return Math.ceilDiv(a, b); }
    public static long ceilDiv(long a, long b) { return Math.ceilDiv(a, b); }
    public static int ceilMod(int a, int b) { return Math.ceilMod(a, b); }
    public static int ceilMod(long a, int b) { return Math.ceilMod(a, b); }
    public static long ceilMod(long a, long b) { return Math.ceilMod(a, b); }
    public static int divideExact(int a, int b) { return Math.divideExact(a, b); }
    public static long divideExact(long a, long b) { return Math.divideExact(a, b); }
    public static int floorDivExact(int a, int b) { return Math.floorDivExact(a, b); }
    public static long floorDivExact(long a, long b) { return Math.floorDivExact(a, b); }
    public static int ceilDivExact(int a, int b) { return Math.ceilDivExact(a, b); }
    public static long ceilDivExact(long a, long b) { return Math.ceilDivExact(a, b); }
    public static long unsignedMultiplyHigh(long a, long b) { return Math.unsignedMultiplyHigh(a, b); }
    public static int powExact(int x, int n) { return Math.powExact(x, n); }
    public static long powExact(long x, int n) { return Math.powExact(x, n); }

    public static int unsignedMultiplyExact(int a, int b) { return Math.unsignedMultiplyExact(a, b); }
    public static long unsignedMultiplyExact(long a, int b) { return Math.unsignedMultiplyExact(a, b); }
    public static long unsignedMultiplyExact(long a, long b) { return Math.unsignedMultiplyExact(a, b); }
    public static int unsignedPowExact(int a, int b) { return Math.unsignedPowExact(a, b); }
    public static long unsignedPowExact(long a, int b) { return Math.unsignedPowExact(a, b); }
}
