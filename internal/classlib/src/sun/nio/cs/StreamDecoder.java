package sun.nio.cs;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** The work of an InputStreamReader. */
public class StreamDecoder extends Reader {
    private final InputStream in;
    private final ByteBuffer bb = ByteBuffer.allocate(8192).limit(0);
    private final Charset cs;
    /** The name by which the next bytes are read: for UTF-16, the first say in which order. */
    private Object ch;
    private final Object decoder = new UTF_8$Decoder(); // only takes its room
    private boolean closed, haveLeftoverChar;
    private char leftoverChar;

    public StreamDecoder(InputStream in, Object lock, Charset charset) {
        super(lock);
        this.in = in;
        cs = charset;
        ch = charset.name();
    }

    public String getEncoding() { return closed ? null : Coding.historicalName(cs); }

    private void checkOpen() throws IOException { if (closed) throw new IOException("Stream closed"); }

    /** A character may be half of a pair, so two are decoded. */
    public int read() throws IOException {
        synchronized (lock) {
            if (haveLeftoverChar) {
                haveLeftoverChar = false;
                return leftoverChar;
            }
            char[] two = new char[2];
            int got = read(two, 0, 2);
            haveLeftoverChar = got == 2;
            leftoverChar = two[1];
            return got < 0 ? -1 : two[0];
        }
    }

    public int read(char[] target, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            if ((offset | length) < 0 || length > target.length - offset) throw new IndexOutOfBoundsException();
            int done = 0;
            if (length == 1 || length > 0 && haveLeftoverChar) {
                int c = read();
                if (c < 0) return -1;
                target[offset + done++] = (char) c;
            }
            if (done < length) Coding.dropWrapper();
            for (boolean last = false; length - done > 1 || done < length && !last && bb.hasRemaining(); last = !fill()) {
                int made = decode(target, offset + done, offset + length, last);
                done += made;
                if (last) return done == 0 ? -1 : done;
                if (length - done < 2 || done > 0 && in.available() <= 0) break;
            }
            return done;
        }
    }

    private int decode(char[] target, int at, int end, boolean last) {
        long counts = Coding.decode(bb.array(), bb.position(), bb.limit(), target, at, end, (String) ch, last);
        if (counts != 0 && ch.equals("UTF-16")) ch = bb.getShort(bb.position()) == (short) 0xfffe ? "UTF-16LE" : "UTF-16BE";
        bb.position(bb.position() + (int) (counts >>> 32));
        return (int) counts;
    }

    private boolean fill() throws IOException {
        int held = bb.compact().flip().limit(), got = in.read(bb.array(), held, bb.capacity() - held);
        if (got == 0) throw new IOException("Underlying input stream returned zero bytes");
        bb.limit(held + Math.max(got, 0));
        return got > 0;
    }

    public boolean ready() throws IOException {
        checkOpen();
        return haveLeftoverChar || bb.hasRemaining() || in.available() > 0;
    }

    public void close() throws IOException {
        if (closed) return;
        closed = true;
        in.close();
    }
}
