package java.nio.charset;

/** Only a reader has one. */
public abstract class CharsetDecoder {
    // These only take their room.
    private Charset charset;
    private float averageCharsPerByte, maxCharsPerByte;
    private Object replacement, malformedInputAction, unmappableCharacterAction;
    private int state;
}
