package java.lang;

public final class Long extends Number implements Comparable<Long> {
    public static final Class<Long> TYPE = long.class;
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;
    public static final int SIZE = 64;
    public static final int BYTES = 8;

    private static Long[] cache; // a native fills it

    private final long value;

    public Long(long value) { this.value = value; }

    public Long(String text) { value = parseLong(text); }

    public static Long valueOf(String text) { return valueOf(parseLong(text)); }

    public int intValue() { return (int) value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public int compareTo(Long anotherLong) { return compare(value, anotherLong.value); }

    public String toString() { return String.valueOf(value); }

    public static String toString(long value) { return String.valueOf(value); }

    public boolean equals(Object other) { return other instanceof Long && value == ((Long) other).value; }

    public static long sum(long a, long b) { return a + b; }

    public static long max(long a, long b) { return Math.max(a, b); }

    public static long min(long a, long b) { return Math.min(a, b); }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        return cache != null ? cache[(int) value + 128] : cached(value);
    }

    private static native Long cached(long value);

    public static Long valueOf(String text, int radix) { return valueOf(parseLong(text, radix)); }

    public static long parseLong(String text) { return parseLong(text, 10); }

    public static native long parseLong(String text, int radix);

    public static int compare(long a, long b) { return a < b ? -1 : a == b ? 0 : 1; }

    public static int compareUnsigned(long a, long b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }

    public static int signum(long value) { return compare(value, 0); }

    public static String toHexString(long value) { return toUnsignedString(value, 16); }

    public static String toOctalString(long value) { return toUnsignedString(value, 8); }

    public static String toBinaryString(long value) { return toUnsignedString(value, 2); }

    public static String toUnsignedString(long value) { return toUnsignedString(value, 10); }

    public static long highestOneBit(long value) { return value & (MIN_VALUE >>> numberOfLeadingZeros(value)); }

    public static long lowestOneBit(long value) { return value & -value; }

    public static long rotateLeft(long value, int by) { return value << by | value >>> -by; }

    public static long rotateRight(long value, int by) { return value >>> by | value << -by; }

    public static native String toString(long value, int radix);

    public static native String toUnsignedString(long value, int radix);

    public int hashCode() { return (int) (value ^ value >>> 32); }

    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }

    public static long divideUnsigned(long a, long b) {
        if (b < 0) return compareUnsigned(a, b) < 0 ? 0 : 1;
        long estimate = (a >>> 1) / b << 1;
        return compareUnsigned(a - estimate * b, b) < 0 ? estimate : estimate + 1;
    }

    public static long remainderUnsigned(long a, long b) { return a - divideUnsigned(a, b) * b; }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native int numberOfTrailingZeros(long value);

    public static native long reverse(long value);

    public static native long reverseBytes(long value);

    public static Long getLong(String property) { return getLong(property, null); }

    public static Long getLong(String property, long otherwise) { return getLong(property, valueOf(otherwise)); }

    public static Long getLong(String property, Long otherwise) {
        try {
            return decode(System.getProperty(property, ""));
        } catch (IllegalArgumentException | NullPointerException e) {
            return otherwise;
        }
    }

    public static Long decode(String text) { return valueOf(parseLong(digitsOf(text), radixOf(text))); }

    static int radixOf(String literal) {
        if (literal.isEmpty()) throw new NumberFormatException("Zero length string");
        int at = literal.startsWith("-") || literal.startsWith("+") ? 1 : 0;
        if (literal.startsWith("0x", at) || literal.startsWith("0X", at) || literal.startsWith("#", at)) return 16;
        return literal.startsWith("0", at) ? 8 : 10;
    }

    static String digitsOf(String literal) {
        if (literal.indexOf('-', 1) > 0 || literal.indexOf('+', 1) > 0) throw new NumberFormatException("Sign character in wrong position");
        return literal.replaceFirst("^([-+]?)(0[xX]|#)", "$1");
    }

    public static long parseUnsignedLong(String text) { return parseUnsignedLong(text, 10); }

    public static long parseUnsignedLong(String text, int radix) {
        if (text == null || text.length() < 13 && !text.startsWith("-")) return parseLong(text, radix);
        if (text.startsWith("-")) throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        java.math.BigInteger value = new java.math.BigInteger(text, radix);
        if (value.bitLength() > 64) throw new NumberFormatException("String value " + text + " exceeds range of unsigned long.");
        return value.longValue();
    }

    public static long compress(long value, long mask) {
        long packed = 0;
        for (int at = 0; mask != 0; mask &= mask - 1, at++) packed |= (value >>> numberOfTrailingZeros(mask) & 1) << at;
        return packed;
    }

    public static long expand(long value, long mask) {
        long spread = 0;
        for (; mask != 0; mask &= mask - 1, value >>>= 1) spread |= (value & 1) << numberOfTrailingZeros(mask);
        return spread;
    }

    public static long parseLong(CharSequence text, int start, int end, int radix) { return parsePart(part(text, start, end), radix, MAX_VALUE); }

    public static long parseUnsignedLong(CharSequence text, int start, int end, int radix) { return parseUnsignedLong(Long.part(text, start, end), radix); }

    /** A mistake in a part of a text is told by its place. */
    static long parsePart(String part, int radix, long most) {
        if (part.isEmpty() || radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) return parseLong(part, radix);
        boolean negative = part.charAt(0) == '-';
        long least = negative ? ~most : -most, value = 0; // counted downwards, where there is more room
        int at = negative || part.charAt(0) == '+' ? 1 : 0;
        for (int digit; at < part.length() && (digit = Character.digit(part.charAt(at), radix)) >= 0 && value >= (least + digit) / radix; ) {
            value = value * radix - digit;
            if (++at == part.length()) return negative ? value : -value;
        }
        throw new NumberFormatException("Error at index " + at + " in: \"" + part + "\"");
    }

    static String part(CharSequence text, int start, int end) { return text.subSequence(java.util.Objects.checkFromToIndex(start, end, text.length()), end).toString(); }

    public java.util.Optional<Long> describeConstable() { return java.util.Optional.of(this); }
}
