package java.nio;

public final class CharBuffer extends TypedBuffer<CharBuffer, char[]> implements CharSequence, Appendable {
    CharBuffer(int capacity) { super(capacity); }

    CharBuffer blank(int capacity) { return new CharBuffer(capacity); }
    int width() { return 2; }
    long element(char[] array, int index) { return array[index]; }
    void setElement(char[] array, int index, long bits) { array[index] = (char) bits; }

    public static CharBuffer allocate(int capacity) { return wrap(new char[checkCapacity(capacity, false)]); }
    public static CharBuffer wrap(char[] array) { return wrap(array, 0, array.length); }
    public static CharBuffer wrap(char[] array, int from, int length) { return new CharBuffer(array.length).over(array, from, length); }

    public char get() { return (char) next(); }
    public char get(int index) { return (char) checkedAt(index); }
    public CharBuffer put(char value) { return putNext(value); }
    public CharBuffer put(int index, char value) { return checkedSet(index, value); }
    public CharBuffer put(CharBuffer source) { return transfer(source); }

    public static CharBuffer wrap(CharSequence text) { return wrap(text, 0, text.length()); }

    public static CharBuffer wrap(CharSequence text, int from, int to) {
        CharBuffer buffer = new CharBuffer(text.length()).over(text, from, to - from);
        buffer.isReadOnly = true;
        return buffer;
    }

    boolean inArray() { return hb instanceof char[]; }
    long at(int index) { return hb instanceof CharSequence text ? text.charAt(offset + index) : (char) super.at(index); }

    public int length() { return remaining(); }
    public char charAt(int index) { return (char) at(position + checkRange(index, 1, remaining())); }
    public CharBuffer subSequence(int from, int to) { return (CharBuffer) duplicate().window(position + checkRange(from, to - from, remaining()), position + to); }
    public CharBuffer append(char letter) { return put(letter); }
    public CharBuffer append(CharSequence text) { return put(String.valueOf(text)); }
    public CharBuffer append(CharSequence text, int from, int to) { return put((text == null ? "null" : text).subSequence(from, to).toString()); }
    public CharBuffer put(String text) { return put(text, 0, text.length()); }

    public CharBuffer put(String text, int from, int to) {
        checkRange(from, to - from, text.length());
        for (int at = advance(to - from, true); from < to; ) set(at++, text.charAt(from++));
        return this;
    }

    public String toString() {
        if (hb instanceof CharSequence text) return text.toString().substring(offset + position, offset + limit);
        if (hb instanceof char[] chars) return new String(chars, offset + position, remaining());
        char[] chars = new char[remaining()];
        read(position, chars, 0, chars.length);
        return new String(chars);
    }
}
