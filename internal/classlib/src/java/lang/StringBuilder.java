package java.lang;

public final class StringBuilder extends AbstractStringBuilder<StringBuilder> implements java.io.Serializable, Comparable<StringBuilder> {
    public StringBuilder() { super(16); }

    public StringBuilder(int capacity) { super(capacity); }

    public StringBuilder(String str) {
        super(str.length() + 16);
        append(str);
    }

    public StringBuilder(CharSequence text) {
        super(text.length() + 16);
        append(text);
    }

    public native StringBuilder append(String text);

    public StringBuilder append(char c) {
        //#if !Strings.Sliced
        int at = count;
        //#if Strings.Compact
        if (at < value.length && (c >> 8 | coder) == 0) {
            value[at] = (byte) c;
        //#else
        if (at < value.length) {
            value[at] = c;
        //#endif
            count = at + 1;
            return this;
        }
        //#endif
        return appendChar(c);
    }

    private native StringBuilder appendChar(char c);

    public native StringBuilder append(int value);

    public native StringBuilder append(long value);

    public native StringBuilder append(float value);

    public native StringBuilder append(double value);

    public StringBuilder append(boolean value) { return append(value ? "true" : "false"); }

    public StringBuilder append(Object value) { return append(String.valueOf(value)); }

    public StringBuilder append(char[] chars) { return append(chars, 0, chars.length); }

    public native StringBuilder append(char[] chars, int offset, int length);

    public StringBuilder append(CharSequence text) { return text == null ? append("null") : append(text, 0, text.length()); }

    public StringBuilder append(CharSequence text, int start, int end) {
        appendRange(text == null ? "null" : text, start, end);
        return this;
    }

    public int compareTo(StringBuilder other) { return CharSequence.compare(this, other); }

    public native String toString();
}
