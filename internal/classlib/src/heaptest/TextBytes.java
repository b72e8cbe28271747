package heaptest;

/** The old conversions between characters and their low bytes. */
public final class TextBytes {
    private TextBytes() {}

    public static char[] widened(byte[] low, int high, int offset, int count) {
        if ((offset | count) < 0 || count > low.length - offset) throw new StringIndexOutOfBoundsException(offset < 0 ? offset : count < 0 ? count : offset + count);
        char[] chars = new char[count];
        for (int i = 0; i < count; i++) chars[i] = (char) (high << 8 | low[offset + i] & 0xff);
        return chars;
    }

    public static void narrow(String text, byte[] low, int at) {
        java.util.Objects.requireNonNull(low);
        for (int i = 0; i < text.length(); i++) low[at + i] = (byte) text.charAt(i);
    }
}
