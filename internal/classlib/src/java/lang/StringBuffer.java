package java.lang;

public final class StringBuffer extends AbstractStringBuilder<StringBuffer> implements java.io.Serializable, Comparable<StringBuffer> {
    //#if Library.BufferCachesString
    private Object toStringCache; // the natives keep it

    //#endif
    public StringBuffer() { super(16); }

    public StringBuffer(int capacity) { super(capacity); }

    public StringBuffer(String text) {
        super(text.length() + 16);
        append(text);
    }

    public StringBuffer(CharSequence text) {
        super(text.length() + 16);
        append(text);
    }

    public native StringBuffer append(String text);

    public native StringBuffer append(char c);

    public native StringBuffer append(int value);

    public native StringBuffer append(long value);

    public native StringBuffer append(float value);

    public native StringBuffer append(double value);

    public StringBuffer append(boolean value) { return append(value ? "true" : "false"); }

    public StringBuffer append(Object value) { return append(String.valueOf(value)); }

    public StringBuffer append(char[] chars) { return append(chars, 0, chars.length); }

    public native StringBuffer append(char[] chars, int offset, int length);

    public StringBuffer append(CharSequence text) { return text == null ? append("null") : append(text, 0, text.length()); }

    public StringBuffer append(CharSequence text, int start, int end) {
        appendRange(text == null ? "null" : text, start, end);
        return this;
    }

    public int compareTo(StringBuffer other) { return CharSequence.compare(this, other); }

    public native String toString();
}
