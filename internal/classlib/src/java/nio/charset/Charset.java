package java.nio.charset;

public final class Charset implements Comparable<Charset> {
    private final String name;

    Charset(String name) { this.name = name; }

    /** The registered name of a charset, or null if there is none. */
    private static native String canonical(String name);

    public static Charset forName(String name) {
        if (!isSupported(name)) throw new UnsupportedCharsetException(name);
        String known = canonical(name);
        return known.equals("UTF-8") ? StandardCharsets.UTF_8 : new Charset(known);
    }

    public static boolean isSupported(String name) { return canonical(name) != null; }

    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }

    public String name() { return name; }

    public String displayName() { return name; }

    public String toString() { return name; }

    public int hashCode() { return name.hashCode(); }

    public boolean equals(Object other) { return other instanceof Charset && name.equals(((Charset) other).name); }

    public int compareTo(Charset other) { return name.compareToIgnoreCase(other.name); }

    public java.nio.ByteBuffer encode(String text) { return java.nio.ByteBuffer.wrap(text.getBytes(this)); }

    public java.nio.CharBuffer decode(java.nio.ByteBuffer source) {
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        return java.nio.CharBuffer.wrap(new String(bytes, this));
    }

    public CharsetDecoder newDecoder() { return new CharsetDecoder(this); }

    public CharsetEncoder newEncoder() { return new CharsetEncoder(this); }

    public java.nio.ByteBuffer encode(java.nio.CharBuffer chars) {
        java.nio.ByteBuffer bytes = encode(chars.toString());
        chars.position(chars.limit());
        return bytes;
    }

    public static Charset forName(String name, Charset fallback) { return isSupported(name) ? forName(name) : fallback; }
}
