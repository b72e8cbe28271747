package java.nio;

/** An array of characters, or a text that can only be read. */
public final class CharBuffer extends Buffer implements CharSequence, Appendable {
    private final CharSequence text;
    private final char[] chars;

    private CharBuffer(CharSequence text, char[] chars) {
        super(chars == null ? text.length() : chars.length);
        this.text = text;
        this.chars = chars;
    }

    public static CharBuffer allocate(int capacity) { return wrap(new char[ByteBuffer.checkCapacity(capacity, false)]); }
    public static CharBuffer wrap(CharSequence text) { return new CharBuffer(text, null); }
    public static CharBuffer wrap(char[] chars) { return new CharBuffer(null, chars); }

    private char at(int index) { return chars == null ? text.charAt(index) : chars[index]; }

    public boolean isDirect() { return false; }
    public boolean isReadOnly() { return chars == null; }
    public char get() { return at(advance(1, false)); }
    public char get(int index) { return at(checkRange(index, 1, end)); }
    public int length() { return remaining(); }
    public char charAt(int index) { return at(cursor + checkRange(index, 1, remaining())); }
    public CharBuffer subSequence(int from, int to) { return (CharBuffer) new CharBuffer(text, chars).window(cursor + checkRange(from, to - from, remaining()), cursor + to); }
    public String toString() { return chars == null ? text.toString().substring(cursor, end) : new String(chars, cursor, remaining()); }
    public CharBuffer clear() { return (CharBuffer) super.clear(); }
    public CharBuffer flip() { return (CharBuffer) super.flip(); }
    public CharBuffer rewind() { return (CharBuffer) super.rewind(); }
    public CharBuffer append(char letter) { return put(letter); }
    public CharBuffer append(CharSequence more) { return put(String.valueOf(more)); }
    public CharBuffer append(CharSequence more, int from, int to) { return put(String.valueOf(more).substring(from, to)); }
    public CharBuffer put(char[] more) { return put(new String(more)); }

    public CharBuffer put(char letter) {
        int at = advance(1, true);
        chars[at] = letter;
        return this;
    }

    public CharBuffer put(String more) {
        more.getChars(0, more.length(), chars, advance(more.length(), true));
        return this;
    }
}
