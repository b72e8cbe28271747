package java.nio;

/** Only as what a Charset decodes: a text to read. */
public final class CharBuffer extends Buffer implements CharSequence {
    private final String text;

    private CharBuffer(String text) {
        super(text.length());
        this.text = text;
    }

    public static CharBuffer wrap(CharSequence text) { return new CharBuffer(text.toString()); }

    public boolean isDirect() { return false; }
    public char get() { return text.charAt(advance(1, false)); }
    public int length() { return remaining(); }
    public char charAt(int index) { return text.charAt(cursor + checkRange(index, 1, remaining())); }
    public CharBuffer subSequence(int from, int to) { return wrap(toString().substring(from, to)); }
    public String toString() { return text.substring(cursor, end); }
}
