package java.util;

import java.nio.charset.StandardCharsets;

public class Base64 {
    private Base64() {}

    public static Encoder getEncoder() { return Encoder.PLAIN; }
    public static Encoder getUrlEncoder() { return Encoder.URL; }
    public static Encoder getMimeEncoder() { return Encoder.MIME; }
    public static Decoder getDecoder() { return Decoder.PLAIN; }
    public static Decoder getUrlDecoder() { return Decoder.URL; }
    public static Decoder getMimeDecoder() { return Decoder.MIME; }

    public static Encoder getMimeEncoder(int lineLength, byte[] separator) {
        for (byte b : separator) if (isCode(b)) throw new IllegalArgumentException("Illegal base64 line separator character 0x" + Integer.toString(b, 16));
        return lineLength < 4 ? Encoder.PLAIN : new Encoder(false, separator, lineLength & -4, true);
    }

    private static boolean isCode(byte b) { return b > 0 && Character.isLetterOrDigit(b) || b == '+' || b == '/' || b == '='; }

    /** The target has just the room that the text needs. */
    private static native void toBase64(byte[] bytes, byte[] target, boolean url, boolean padded, int lineLength, byte[] separator);

    private static native byte[] fromBase64(byte[] text, boolean url, boolean lenient);

    public static class Encoder {
        private static final Encoder PLAIN = new Encoder(false, null, 0, true), URL = new Encoder(true, null, 0, true);
        private static final Encoder MIME = new Encoder(false, new byte[] {'\r', '\n'}, 76, true);

        private final byte[] newline;
        private final int linemax;
        private final boolean isURL, doPadding;

        private Encoder(boolean url, byte[] separator, int lineLength, boolean padded) {
            isURL = url;
            newline = separator;
            linemax = lineLength;
            doPadding = padded;
        }

        public Encoder withoutPadding() { return doPadding ? new Encoder(isURL, newline, linemax, false) : this; }
        public String encodeToString(byte[] bytes) { return new String(encode(bytes)); }

        public byte[] encode(byte[] bytes) {
            long length = doPadding ? (bytes.length + 2L) / 3 * 4 : (4L * bytes.length + 2) / 3;
            if (linemax > 0) length += (length - 1) / linemax * newline.length;
            if (length > Integer.MAX_VALUE) throw new OutOfMemoryError("Encoded size is too large");
            byte[] text = new byte[(int) length];
            toBase64(bytes, text, isURL, doPadding, linemax, newline);
            return text;
        }

        public java.io.OutputStream wrap(java.io.OutputStream out) { return new Base64$EncOutputStream(Objects.requireNonNull(out), new Encoder(isURL, null, 0, doPadding), linemax, newline); }
    }

    public static class Decoder {
        private static final Decoder PLAIN = new Decoder(false, false), URL = new Decoder(true, false), MIME = new Decoder(false, true);

        private final boolean isURL, isMIME;

        private Decoder(boolean url, boolean mime) {
            isURL = url;
            isMIME = mime;
        }

        public byte[] decode(byte[] text) { return fromBase64(text, isURL, isMIME); }
        public byte[] decode(String text) { return decode(text.getBytes(StandardCharsets.ISO_8859_1)); }
    }
}
