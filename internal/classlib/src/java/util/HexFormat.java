package java.util;

public final class HexFormat {
    private final String delimiter, prefix, suffix;
    private final boolean ucase;

    private HexFormat(String delimiter, String prefix, String suffix, boolean ucase) {
        this.delimiter = Objects.requireNonNull(delimiter, "delimiter");
        this.prefix = Objects.requireNonNull(prefix, "prefix");
        this.suffix = Objects.requireNonNull(suffix, "suffix");
        this.ucase = ucase;
    }

    public static HexFormat of() { return ofDelimiter(""); }
    public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(delimiter, "", "", false); }
    public HexFormat withDelimiter(String other) { return new HexFormat(other, prefix, suffix, ucase); }
    public HexFormat withPrefix(String other) { return new HexFormat(delimiter, other, suffix, ucase); }
    public HexFormat withSuffix(String other) { return new HexFormat(delimiter, prefix, other, ucase); }
    public HexFormat withUpperCase() { return new HexFormat(delimiter, prefix, suffix, true); }
    public HexFormat withLowerCase() { return new HexFormat(delimiter, prefix, suffix, false); }
    public String delimiter() { return delimiter; }
    public String prefix() { return prefix; }
    public String suffix() { return suffix; }
    public boolean isUpperCase() { return ucase; }

    public char toLowHexDigit(int value) { return (ucase ? "0123456789ABCDEF" : "0123456789abcdef").charAt(value & 15); }
    public char toHighHexDigit(int value) { return toLowHexDigit(value >> 4); }
    public String toHexDigits(byte value) { return toHexDigits(value, 2); }
    public String toHexDigits(char value) { return toHexDigits(value, 4); }
    public String toHexDigits(short value) { return toHexDigits(value, 4); }
    public String toHexDigits(int value) { return toHexDigits(value, 8); }
    public String toHexDigits(long value) { return toHexDigits(value, 16); }
    public <A extends Appendable> A toHexDigits(A out, byte value) { return appended(out, toHexDigits(value)); }

    public String toHexDigits(long value, int count) {
        if (count < 0 || count > 16) throw new IllegalArgumentException("number of digits: " + count);
        char[] digits = new char[count];
        for (; count > 0; value >>= 4) digits[--count] = toLowHexDigit((int) value);
        return new String(digits);
    }

    private static <A extends Appendable> A appended(A out, String text) {
        try {
            out.append(text);
            return out;
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e.getMessage(), e);
        }
    }

    public String formatHex(byte[] bytes) { return formatHex(bytes, 0, bytes.length); }
    public <A extends Appendable> A formatHex(A out, byte[] bytes) { return appended(out, formatHex(bytes)); }
    public <A extends Appendable> A formatHex(A out, byte[] bytes, int from, int to) { return appended(out, formatHex(bytes, from, to)); }

    public String formatHex(byte[] bytes, int from, int to) {
        StringBuilder text = new StringBuilder((to - Objects.checkFromToIndex(from, to, bytes.length)) * stride());
        for (int at = from; at < to; at++) {
            text.append(at == from ? "" : delimiter).append(prefix).append(toHighHexDigit(bytes[at])).append(toLowHexDigit(bytes[at])).append(suffix);
        }
        return text.toString();
    }

    private int stride() { return prefix.length() + 2 + suffix.length() + delimiter.length(); }

    public byte[] parseHex(CharSequence text, int from, int to) { return parseHex(text.subSequence(Objects.checkFromToIndex(from, to, text.length()), to)); }
    public byte[] parseHex(char[] text, int from, int to) { return parseHex(new String(text), from, to); }

    public byte[] parseHex(CharSequence text) {
        if (text.length() == 0) return new byte[0];
        if ((text.length() + delimiter.length()) % stride() != 0) {
            throw new IllegalArgumentException(stride() == 2 ? "string length not even: " + text.length()
                : "extra or missing delimiters or values consisting of prefix, two hexadecimal digits, and suffix");
        }
        byte[] bytes = new byte[(text.length() + delimiter.length()) / stride()];
        for (int i = 0, at = skip(text, 0, prefix); i < bytes.length; i++) {
            bytes[i] = (byte) fromHexDigits(text, at, at + 2);
            at = skip(text, at + 2, i + 1 < bytes.length && stride() > 2 ? suffix + delimiter + prefix : suffix);
        }
        return bytes;
    }

    private static int skip(CharSequence text, int at, String wanted) {
        for (int i = 0; i < wanted.length(); i++) {
            if (text.charAt(at + i) == wanted.charAt(i)) continue;
            throw new IllegalArgumentException("found: \"" + text.subSequence(at, at + wanted.length()) + "\", expected: \"" + wanted + "\", index: " + at + " ch: " + (int) text.charAt(at + i));
        }
        return at + wanted.length();
    }

    public static boolean isHexDigit(int c) { return c < 128 && Character.digit(c, 16) >= 0; }
    public static int fromHexDigits(CharSequence text) { return fromHexDigits(text, 0, text.length()); }
    public static int fromHexDigits(CharSequence text, int from, int to) { return (int) valueOf(text, from, to, 8); }
    public static long fromHexDigitsToLong(CharSequence text) { return fromHexDigitsToLong(text, 0, text.length()); }
    public static long fromHexDigitsToLong(CharSequence text, int from, int to) { return valueOf(text, from, to, 16); }

    public static int fromHexDigit(int c) {
        if (!isHexDigit(c)) throw new NumberFormatException("not a hexadecimal digit: \"" + (char) c + "\" = " + c);
        return Character.digit(c, 16);
    }

    private static long valueOf(CharSequence text, int from, int to, int most) {
        if (to - Objects.checkFromToIndex(from, to, text.length()) > most) throw new IllegalArgumentException("string length greater than " + most + ": " + (to - from));
        long value = 0;
        while (from < to) value = value << 4 | fromHexDigit(text.charAt(from++));
        return value;
    }

    public boolean equals(Object other) { return other instanceof HexFormat && toString().equals(other.toString()); }
    public int hashCode() { return 31 * Objects.hash(delimiter, prefix, suffix) + Boolean.hashCode(ucase); }

    public String toString() {
        return ("uppercase: " + ucase + ", delimiter: \"" + delimiter + "\", prefix: \"" + prefix + "\", suffix: \"" + suffix + "\"").replace("\n", "\\n").replace("\r", "\\r");
    }
}
