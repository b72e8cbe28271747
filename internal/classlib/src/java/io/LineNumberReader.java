package java.io;

/** It counts lines, and gives every ending as one \n. */
public class LineNumberReader extends BufferedReader {
    private int lineNumber, markedLineNumber;
    private int previous = -1, markedPrevious;

    public LineNumberReader(Reader in) { super(in); }
    public LineNumberReader(Reader in, int size) { super(in, size); }

    public int getLineNumber() { return lineNumber; }
    public void setLineNumber(int line) { lineNumber = line; }

    /** Returns false for the \n that follows a \r. */
    private boolean counts(int c) {
        boolean second = previous == '\r' && c == '\n';
        if (!second && (c == '\r' || c == '\n')) lineNumber++;
        //#if Library.LastLineCounts
        if (c < 0 && previous >= 0 && previous != '\r' && previous != '\n') lineNumber++;
        //#endif
        previous = c;
        return !second;
    }

    public String readLine() throws IOException {
        if (previous == '\r') skipLineFeed();
        previous = -1;
        String text = super.readLine();
        if (text != null) lineNumber++;
        return text;
    }

    public int read() throws IOException {
        int c = super.read();
        if (!counts(c)) counts(c = super.read());
        return c == '\r' ? '\n' : c;
    }

    public int read(char[] target, int offset, int length) throws IOException {
        int got = super.read(target, offset, length);
        if (got < 0) counts(-1);
        for (int i = 0; i < got; i++) counts(target[offset + i]);
        return got;
    }

    public void mark(int limit) throws IOException {
        super.mark(previous == '\r' && limit >= 0 && limit < Integer.MAX_VALUE ? limit + 1 : limit);
        markedLineNumber = lineNumber;
        markedPrevious = previous;
    }

    public void reset() throws IOException {
        super.reset();
        lineNumber = markedLineNumber;
        previous = markedPrevious;
    }
}
