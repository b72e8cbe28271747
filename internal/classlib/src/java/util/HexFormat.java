package java.util;

public final class HexFormat extends heaptest.Uncompared {
    private final String delimiter, digits;

    private HexFormat(String delimiter, String digits) {
        this.delimiter = delimiter;
        this.digits = digits;
    }

    public static HexFormat of() { return ofDelimiter(""); }
    public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(Objects.requireNonNull(delimiter, "delimiter"), "0123456789abcdef"); }
    public HexFormat withUpperCase() { return new HexFormat(delimiter, digits.toUpperCase()); }
    public String toHexDigits(byte value) { return "" + digits.charAt(value >> 4 & 15) + digits.charAt(value & 15); }

    public String toHexDigits(char value) { return toHexDigits((byte) (value >> 8)) + toHexDigits((byte) value); }
    public String toHexDigits(short value) { return toHexDigits((char) value); }
    public String toHexDigits(int value) { return toHexDigits((char) (value >> 16)) + toHexDigits((char) value); }
    public String toHexDigits(long value) { return toHexDigits((int) (value >> 32)) + toHexDigits((int) value); }

    public String formatHex(byte[] bytes) {
        StringJoiner text = new StringJoiner(delimiter);
        for (byte value : bytes) text.add(toHexDigits(value));
        return text.toString();
    }

    public String toString() { throw heaptest.VM.notSimulated("method toString() of java.util.HexFormat"); }
}
