package sun.nio.cs;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Conversion from one array to another. It stops when the target is full, and gives the count taken above that of those made. */
public final class Coding {
    private Coding() {}

    /** Unless the bytes are the last, it leaves those of a character that is not whole. */
    static native long decode(byte[] source, int from, int to, char[] target, int at, int end, String charset, boolean last);

    static native long encode(char[] source, int from, int to, byte[] target, int at, int end, String charset);

    public static Charset named(String name) throws UnsupportedEncodingException {
        if (name == null) throw new NullPointerException("charsetName");
        if (!Charset.isSupported(name)) throw new UnsupportedEncodingException(name);
        return Charset.forName(name);
    }

    static String historicalName(Charset charset) {
        switch (charset.name()) {
            case "UTF-8": return "UTF8";
            case "US-ASCII": return "ASCII";
            case "ISO-8859-1": return "ISO8859_1";
            case "UTF-16": return "UTF-16";
            case "UTF-16BE": return "UnicodeBigUnmarked";
            case "UTF-16LE": return "UnicodeLittleUnmarked";
            default: throw heaptest.VM.notSimulated("the historical name of " + charset);
        }
    }

    /** The JDK wraps each array that it converts in a CharBuffer. */
    static void dropWrapper() {
        //#if Library.BufferSegments
        heaptest.Text.drop(56);
        //#else
        heaptest.Text.drop(48);
        //#endif
    }
}
