package java.io;

/** It counts the lines that readLine gives. */
public class LineNumberReader extends BufferedReader {
    private int line;

    public LineNumberReader(Reader in) { super(in); }
    public LineNumberReader(Reader in, int size) { super(in, size); }

    public int getLineNumber() { return line; }
    public void setLineNumber(int line) { this.line = line; }

    public String readLine() throws IOException {
        String text = super.readLine();
        if (text != null) line++;
        return text;
    }

    public int read() throws IOException { throw refusal(); }
    public int read(char[] target, int offset, int length) throws IOException { throw refusal(); }
    public void reset() throws IOException { throw refusal(); }

    private static Error refusal() { return heaptest.VM.notSimulated("reading a LineNumberReader other than by lines"); }
}
