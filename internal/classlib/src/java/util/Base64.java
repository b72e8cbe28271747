package java.util;

import java.nio.charset.StandardCharsets;

public class Base64 {
    private Base64() {}

    public static Encoder getEncoder() { return new Encoder(false, true); }

    public static Encoder getUrlEncoder() { return new Encoder(true, true); }

    public static Decoder getDecoder() { return new Decoder(false); }

    public static Decoder getUrlDecoder() { return new Decoder(true); }

    private static native byte[] toBase64(byte[] bytes, boolean url, boolean padded);

    private static native byte[] fromBase64(byte[] text, boolean url);

    public static class Encoder {
        private final boolean url;
        private final boolean padded;

        private Encoder(boolean url, boolean padded) {
            this.url = url;
            this.padded = padded;
        }

        public Encoder withoutPadding() { return new Encoder(url, false); }

        public byte[] encode(byte[] bytes) { return toBase64(bytes, url, padded); }

        public String encodeToString(byte[] bytes) { return new String(encode(bytes)); }
    }

    public static class Decoder {
        private final boolean url;

        private Decoder(boolean url) { this.url = url; }

        public byte[] decode(byte[] text) { return fromBase64(text, url); }

        public byte[] decode(String text) { return decode(text.getBytes(StandardCharsets.ISO_8859_1)); }
    }
}
