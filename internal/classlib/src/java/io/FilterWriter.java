package java.io;

public abstract class FilterWriter extends Writer {
    protected Writer out;

    protected FilterWriter(Writer out) {
        super(out);
        this.out = out;
    }

    public void write(int c) throws IOException { out.write(c); }
    public void write(char[] chars, int offset, int length) throws IOException { out.write(chars, offset, length); }
    public void write(String text, int offset, int length) throws IOException { out.write(text, offset, length); }
    public void flush() throws IOException { out.flush(); }
    public void close() throws IOException { out.close(); }
}
