package sun.nio.cs;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The work of an OutputStreamWriter. */
public class StreamEncoder extends Writer {
    private static final int LARGEST = 8192;

    private final OutputStream out;
    //#if Library.BuffersGrow
    private ByteBuffer bb = ByteBuffer.allocate(512);
    private int maxBufferCapacity; // only takes its room
    //#else
    private ByteBuffer bb = ByteBuffer.allocate(LARGEST);
    //#endif
    /** UTF-16 turns into its big-endian kind once its mark is written. */
    private Charset cs;
    private final UTF_8$Encoder encoder;
    private char[] lcb;
    private Object ch; // only takes its room
    private boolean closed, haveLeftoverChar;
    private char leftoverChar;

    public StreamEncoder(OutputStream out, Object lock, Charset charset) {
        super(lock);
        this.out = out;
        encoder = new UTF_8$Encoder(cs = charset);
    }

    public String getEncoding() { return closed ? null : Coding.historicalName(encoder.charset()); }

    public void write(int c) throws IOException { write(new char[] {(char) c}, 0, 1); }

    public void write(String text, int offset, int length) throws IOException {
        if (length < 0) throw new IndexOutOfBoundsException();
        char[] chars = new char[length];
        text.getChars(offset, offset + length, chars, 0);
        write(chars, 0, length);
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            if (closed) throw new IOException("Stream closed");
            if ((offset | length) < 0 || length > chars.length - offset) throw new IndexOutOfBoundsException();
            if (length == 0) return;
            Coding.dropWrapper();
            makeRoom(length);
            int end = offset + length;
            if (haveLeftoverChar) endPair(Character.isLowSurrogate(chars[offset]) ? chars[offset++] : 0);
            haveLeftoverChar = offset < end && Character.isHighSurrogate(chars[end - 1]);
            if (haveLeftoverChar) leftoverChar = chars[--end];
            encode(chars, offset, end);
        }
    }

    private void makeRoom(int chars) throws IOException {
        int wanted = (int) Math.min(chars * (cs == StandardCharsets.UTF_8 ? 3L : cs.name().startsWith("UTF") ? 2 : 1), LARGEST);
        if (wanted <= bb.capacity()) return;
        flushBuffer();
        bb = ByteBuffer.allocate(wanted);
    }

    private void endPair(char low) throws IOException {
        if (lcb == null) lcb = new char[2];
        lcb[0] = leftoverChar;
        lcb[1] = low;
        encode(lcb, 0, low == 0 ? 1 : 2);
    }

    private void encode(char[] chars, int from, int to) throws IOException {
        while (from < to) {
            long counts = Coding.encode(chars, from, to, bb.array(), bb.position(), bb.capacity(), cs.name());
            if (counts != 0 && cs.equals(StandardCharsets.UTF_16)) cs = StandardCharsets.UTF_16BE;
            bb.position(bb.position() + (int) counts);
            from += (int) (counts >>> 32);
            if (from < to) flushBuffer();
        }
    }

    public void flushBuffer() throws IOException {
        int length = bb.position();
        bb.clear();
        if (length > 0) out.write(bb.array(), 0, length);
    }

    public void flush() throws IOException {
        synchronized (lock) {
            if (closed) throw new IOException("Stream closed");
            flushBuffer();
            out.flush();
        }
    }

    public void close() throws IOException {
        synchronized (lock) {
            if (closed) return;
            closed = true;
            try (OutputStream target = out) {
                if (haveLeftoverChar) endPair((char) 0);
                flushBuffer();
                //#if Library.FiltersCloseOnce
                target.flush();
                //#endif
            }
        }
    }
}
