package java.util;

public final class HexFormat {
    private final String delimiter, digits;

    private HexFormat(String delimiter, String digits) {
        this.delimiter = delimiter;
        this.digits = digits;
    }

    public static HexFormat of() { return ofDelimiter(""); }
    public static HexFormat ofDelimiter(String delimiter) { return new HexFormat(delimiter, "0123456789abcdef"); }
    public HexFormat withUpperCase() { return new HexFormat(delimiter, digits.toUpperCase()); }
    public String toHexDigits(byte value) { return "" + digits.charAt(value >> 4 & 15) + digits.charAt(value & 15); }

    public String formatHex(byte[] bytes) {
        StringJoiner text = new StringJoiner(delimiter);
        for (byte value : bytes) text.add(toHexDigits(value));
        return text.toString();
    }
}
