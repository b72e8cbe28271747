package java.nio.charset;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** It decodes a whole buffer at a time. A reader's only takes its room. */
public class CharsetDecoder {
    private Charset charset;
    private CodingErrorAction malformedInputAction;
    private String replacement;
    // These only take their room.
    private float averageCharsPerByte, maxCharsPerByte;
    private Object unmappableCharacterAction;
    private int state;

    CharsetDecoder() {}

    CharsetDecoder(Charset charset) {
        this.charset = charset;
        malformedInputAction = CodingErrorAction.REPORT;
        replacement = "\ufffd";
    }

    public final Charset charset() { return charset; }
    public CodingErrorAction malformedInputAction() { return malformedInputAction; }
    public final CharsetDecoder onUnmappableCharacter(CodingErrorAction action) { return this; }
    public final CharsetDecoder reset() { return this; }

    public final CharsetDecoder onMalformedInput(CodingErrorAction action) {
        malformedInputAction = action;
        return this;
    }

    public final CharsetDecoder replaceWith(String text) {
        if (text.length() != 1) throw new IllegalArgumentException(text.isEmpty() ? "Empty replacement" : "Replacement too long");
        replacement = text;
        return this;
    }

    public final CharBuffer decode(ByteBuffer source) throws CharacterCodingException {
        ByteBuffer bytes = source.slice();
        String text = charset.decode(source).toString();
        int bad = text.indexOf('\ufffd') < 0 ? -1 : charset.encode(text).mismatch(bytes);
        if (bad < 0) return CharBuffer.wrap(text.toCharArray());
        if (charset != StandardCharsets.UTF_8 && !charset.equals(StandardCharsets.US_ASCII)) throw heaptest.VM.notSimulated("a decoder of " + charset + " that meets a mistake");
        if (malformedInputAction != CodingErrorAction.REPORT) return CharBuffer.wrap(text.replace("\ufffd", malformedInputAction == CodingErrorAction.IGNORE ? "" : replacement).toCharArray());
        int length = Math.min(3, bytes.limit() - bad); // all that one replacement stands for
        while (length > 1 && charset.decode(bytes.slice(bad, length)).length() > 1) length--;
        throw new MalformedInputException(length);
    }
}
