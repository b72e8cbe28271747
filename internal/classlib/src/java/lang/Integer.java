package java.lang;

public final class Integer extends Number implements Comparable<Integer> {
    public static final Class<Integer> TYPE = int.class;
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;
    public static final int SIZE = 32;
    public static final int BYTES = 4;

    private static Integer[] cache; // a native fills it
    private static int widenedTop;

    private final int value;

    public Integer(int value) { this.value = value; }

    public Integer(String text) { value = parseInt(text); }

    public static Integer valueOf(String text) { return valueOf(parseInt(text)); }

    public int intValue() { return value; }

    public long longValue() { return value; }

    public float floatValue() { return value; }

    public double doubleValue() { return value; }

    public int compareTo(Integer anotherInteger) { return compare(value, anotherInteger.value); }

    public String toString() { return String.valueOf(value); }

    public static String toString(int value) { return String.valueOf(value); }

    public boolean equals(Object other) { return other instanceof Integer && value == ((Integer) other).value; }

    public static int sum(int a, int b) { return a + b; }

    public static int max(int a, int b) { return Math.max(a, b); }

    public static int min(int a, int b) { return Math.min(a, b); }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127 && value > widenedTop) return new Integer(value);
        return cache != null ? cache[value + 128] : cached(value);
    }

    private static native Integer cached(int value);

    /** The VM calls this before main if an option asks for a larger cache. */
    static void widenCache(int top) {
        widenedTop = top;
        //#if Library.IntegerCacheAtStart
        cached(0);
        //#endif
    }

    public static Integer valueOf(String text, int radix) { return valueOf(parseInt(text, radix)); }

    public static int parseInt(String text) { return text != null ? parseInt(text, 10) : parseNull(); }

    /** A frame of its own, since the JDK's trace for null is not that for a bad digit. */
    private static int parseNull() { return parseInt(null, 10); }

    public static native int parseInt(String text, int radix);

    public static int compare(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }

    public static int compareUnsigned(int a, int b) { return compare(a ^ MIN_VALUE, b ^ MIN_VALUE); }

    public static int signum(int value) { return compare(value, 0); }

    public static String toHexString(int value) { return toUnsignedString(value, 16); }

    public static String toOctalString(int value) { return toUnsignedString(value, 8); }

    public static String toBinaryString(int value) { return toUnsignedString(value, 2); }

    public static String toUnsignedString(int value) { return toUnsignedString(value, 10); }

    public static int highestOneBit(int value) { return value & (MIN_VALUE >>> numberOfLeadingZeros(value)); }

    public static int lowestOneBit(int value) { return value & -value; }

    public static int rotateLeft(int value, int by) { return value << by | value >>> -by; }

    public static int rotateRight(int value, int by) { return value >>> by | value << -by; }

    public static native String toString(int value, int radix);

    public static native String toUnsignedString(int value, int radix);

    public int hashCode() { return value; }

    public static int hashCode(int value) { return value; }

    public static long toUnsignedLong(int value) { return value & 0xffffffffL; }

    public static int divideUnsigned(int a, int b) { return (int) (toUnsignedLong(a) / toUnsignedLong(b)); }

    public static int remainderUnsigned(int a, int b) { return (int) (toUnsignedLong(a) % toUnsignedLong(b)); }

    public static int bitCount(int value) { return Long.bitCount(value & 0xffffffffL); }

    public static native int numberOfLeadingZeros(int value);

    public static int numberOfTrailingZeros(int value) { return Long.numberOfTrailingZeros(value | 1L << 32); }

    public static int reverse(int value) { return (int) (Long.reverse(value) >> 32); }

    public static int reverseBytes(int value) { return (int) (Long.reverseBytes(value) >> 32); }

    public static Integer getInteger(String property) { return getInteger(property, null); }

    public static Integer getInteger(String property, Integer otherwise) {
        try {
            return decode(System.getProperty(property, ""));
        } catch (IllegalArgumentException | NullPointerException e) {
            return otherwise;
        }
    }

    public static Integer decode(String text) { return valueOf(parseInt(Long.digitsOf(text), Long.radixOf(text))); }

    static int parseWithin(String text, int radix, int low, int high) {
        int value = parseInt(text, radix);
        if (value < low || value > high) {
            throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
        }
        return value;
    }

    public static int parseUnsignedInt(String text) { return parseUnsignedInt(text, 10); }

    public static int parseUnsignedInt(String text, int radix) {
        if (text != null && text.startsWith("-")) throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        long value = Long.parseLong(text, radix);
        if (value >>> 32 != 0) throw new NumberFormatException("String value " + text + " exceeds range of unsigned int.");
        return (int) value;
    }

    public static int compress(int value, int mask) {
        int packed = 0;
        for (int at = 0; mask != 0; mask &= mask - 1, at++) packed |= (value >>> numberOfTrailingZeros(mask) & 1) << at;
        return packed;
    }

    public static int expand(int value, int mask) {
        int spread = 0;
        for (; mask != 0; mask &= mask - 1, value >>>= 1) spread |= (value & 1) << numberOfTrailingZeros(mask);
        return spread;
    }

    public static int parseInt(CharSequence text, int start, int end, int radix) { return (int) Long.parsePart(Long.part(text, start, end), radix, MAX_VALUE); }

    public static int parseUnsignedInt(CharSequence text, int start, int end, int radix) { return parseUnsignedInt(Long.part(text, start, end), radix); }

    public java.util.Optional<Integer> describeConstable() { return java.util.Optional.of(this); }

    public static Integer getInteger(String name, int otherwise) { return getInteger(name, (Integer) otherwise); }
}
