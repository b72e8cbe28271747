package java.nio.charset;

/** It only tells what a charset can hold. */
public class CharsetEncoder {
    private final Charset charset;
    // These only take their room.
    private final byte[] replacement = {'?'};
    private float averageBytesPerChar, maxBytesPerChar;
    private Object malformedInputAction, unmappableCharacterAction, cachedDecoder;
    private int state;

    protected CharsetEncoder(Charset charset) { this.charset = charset; }

    public final Charset charset() { return charset; }
    public boolean canEncode(char c) { return canEncode(String.valueOf(c)); }
    public boolean canEncode(CharSequence text) { return new String(text.toString().getBytes(charset), charset).contentEquals(text); }

    public final java.nio.ByteBuffer encode(java.nio.CharBuffer chars) throws CharacterCodingException {
        if (!canEncode(chars)) throw new UnmappableCharacterException(1);
        return charset.encode(chars);
    }
}
