package java.lang;

public final class Double extends Number implements Comparable<Double> {
    public static final Class<Double> TYPE = double.class;
    public static final double POSITIVE_INFINITY = 1.0 / 0.0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0.0;
    public static final double NaN = 0.0 / 0.0;
    public static final double MIN_NORMAL = 2.2250738585072014e-308;
    public static final int MAX_EXPONENT = 1023;
    public static final int MIN_EXPONENT = -1022;
    public static final double MIN_VALUE = 4.9e-324;
    public static final double MAX_VALUE = 1.7976931348623157e308;
    public static final int PRECISION = 53;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private final double value;

    public Double(double value) { this.value = value; }

    public Double(String text) { value = parseDouble(text); }

    public static Double valueOf(String text) { return valueOf(parseDouble(text)); }

    public int intValue() { return (int) value; }

    public long longValue() { return (long) value; }

    public float floatValue() { return (float) value; }

    public double doubleValue() { return value; }

    public int compareTo(Double other) { return compare(value, other.value); }

    public String toString() { return String.valueOf(value); }

    public static String toString(double value) { return String.valueOf(value); }

    public boolean equals(Object other) { return other instanceof Double && compare(value, ((Double) other).value) == 0; }

    public static double sum(double a, double b) { return a + b; }

    public static double max(double a, double b) { return Math.max(a, b); }

    public static double min(double a, double b) { return Math.min(a, b); }

    public static Double valueOf(double value) { return new Double(value); }

    public static native double parseDouble(String text);

    public int hashCode() { return hashCode(value); }

    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }

    public static int compare(double a, double b) {
        if (a != b && a == a && b == b) return a < b ? -1 : 1;
        return Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public boolean isNaN() { return value != value; }

    public boolean isInfinite() { return isInfinite(value); }

    public static boolean isNaN(double value) { return value != value; }

    public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }

    public static boolean isFinite(double value) { return value - value == 0; }

    public static long doubleToLongBits(double value) { return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value); }

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static String toHexString(double value) {
        if (!isFinite(value)) return toString(value);
        long bits = doubleToRawLongBits(value);
        String fraction = Long.toHexString(bits << 12 >>> 12 | 1L << 52).substring(1).replaceFirst("(?<=.)0+$", "");
        String sign = bits < 0 ? "-" : "", lead = Math.abs(value) < MIN_NORMAL ? "0x0." : "0x1.";
        return sign + lead + fraction + "p" + (value == 0 ? 0 : Math.max(Math.getExponent(value), MIN_EXPONENT));
    }

    public java.util.Optional<Double> describeConstable() { return java.util.Optional.of(this); }
}
