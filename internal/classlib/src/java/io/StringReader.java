package java.io;

public class StringReader extends Reader {
    private String text;
    private int next;
    private int marked;

    public StringReader(String text) { this.text = text; }

    public int read(char[] target, int offset, int length) throws IOException {
        ready();
        if (length > 0 && next == text.length()) return -1;
        int got = Math.min(length, text.length() - next);
        text.getChars(next, next + got, target, offset);
        next += got;
        return got;
    }

    public boolean ready() throws IOException {
        if (text == null) throw new IOException("Stream closed");
        return true;
    }

    public void close() { text = null; }

    public boolean markSupported() { return true; }

    public void mark(int limit) throws IOException { marked = next; }

    public void reset() throws IOException { next = marked; }
}
