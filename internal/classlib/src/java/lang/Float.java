package java.lang;

public final class Float extends Number implements Comparable<Float> {
    public static final Class<Float> TYPE = float.class;
    public static final float POSITIVE_INFINITY = 1.0f / 0.0f;
    public static final float NEGATIVE_INFINITY = -1.0f / 0.0f;
    public static final float NaN = 0.0f / 0.0f;
    public static final float MIN_NORMAL = 1.17549435e-38f;
    public static final int MAX_EXPONENT = 127;
    public static final int MIN_EXPONENT = -126;
    public static final float MIN_VALUE = 1.4e-45f;
    public static final float MAX_VALUE = 3.4028235e38f;
    public static final int PRECISION = 24;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private final float value;

    public Float(float value) { this.value = value; }

    public Float(double value) { this.value = (float) value; }

    public Float(String text) { value = parseFloat(text); }

    public static Float valueOf(String text) { return valueOf(parseFloat(text)); }

    public int intValue() { return (int) value; }

    public long longValue() { return (long) value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public int compareTo(Float other) { return compare(value, other.value); }

    public String toString() { return String.valueOf(value); }

    public static String toString(float value) { return String.valueOf(value); }

    public boolean equals(Object other) { return other instanceof Float && compare(value, ((Float) other).value) == 0; }

    public static float sum(float a, float b) { return a + b; }

    public static float max(float a, float b) { return Math.max(a, b); }

    public static float min(float a, float b) { return Math.min(a, b); }

    public static Float valueOf(float value) { return new Float(value); }

    public static native float parseFloat(String text);

    public int hashCode() { return hashCode(value); }

    public static int hashCode(float value) { return floatToIntBits(value); }

    public static int compare(float a, float b) {
        if (a != b && a == a && b == b) return a < b ? -1 : 1;
        return Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }

    public boolean isNaN() { return value != value; }

    public boolean isInfinite() { return isInfinite(value); }

    public static boolean isNaN(float value) { return value != value; }

    public static boolean isInfinite(float value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }

    public static boolean isFinite(float value) { return value - value == 0; }

    public static int floatToIntBits(float value) { return value != value ? 0x7fc00000 : floatToRawIntBits(value); }

    public static native int floatToRawIntBits(float value);

    public static native float intBitsToFloat(int bits);

    public static String toHexString(float value) {
        boolean subnormal = value != 0 && Math.abs(value) < MIN_NORMAL;
        return subnormal ? Double.toHexString(Math.scalb((double) value, -896)).replace("p-1022", "p-126") : Double.toHexString(value);
    }

    public static float float16ToFloat(short half) {
        int exponent = half >> 10 & 31, fraction = half & 1023;
        float size = exponent == 31 ? intBitsToFloat(0x7f800000 | fraction << 13) : Math.scalb((float) (exponent == 0 ? 2 * fraction : 1024 + fraction), exponent - 25);
        return half < 0 ? -size : size;
    }

    public static short floatToFloat16(float value) {
        int bits = floatToRawIntBits(value), sign = bits >> 16 & 0x8000, exponent = Math.max(Math.getExponent(value), -14);
        if (value != value) return (short) (sign | 0x7e00 | bits >> 13 & 1023);
        if (exponent > 15) return (short) (sign | 0x7c00);
        return (short) (sign | (exponent + 14 << 10) + (int) Math.rint(Math.scalb((double) Math.abs(value), 10 - exponent)));
    }

    public java.util.Optional<Float> describeConstable() { return java.util.Optional.of(this); }
}
