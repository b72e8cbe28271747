package java.lang;

/** What StringBuilder and StringBuffer share. A native is never interrupted, so a StringBuffer needs no lock. */
abstract class AbstractStringBuilder<B> implements Appendable, CharSequence {
    //#if Strings.Compact
    byte[] value;
    byte coder;
    //#else
    char[] value;
    //#endif
    int count;
    //#if Library.BuilderNotesLatin1
    private boolean maybeLatin1; // only takes its room
    //#endif
    //#if Strings.Sliced
    boolean shared; // a String uses the array, so the next change copies it
    //#endif

    AbstractStringBuilder(int capacity) {
        //#if Strings.Compact
        value = new byte[capacity];
        //#else
        value = new char[capacity];
        //#endif
    }

    public final int length() { return count; }

    public final native int capacity();

    public final native void ensureCapacity(int capacity);

    public final native void trimToSize();

    public final native void setLength(int length);

    public final char charAt(int index) {
        //#if Strings.Compact
        if (coder == 0 && index >= 0 && index < count) return (char) (value[index] & 0xff);
        //#else
        if (index >= 0 && index < count) return value[index];
        //#endif
        return anyCharAt(index);
    }

    private native char anyCharAt(int index);

    public final native void setCharAt(int index, char c);

    public final native void getChars(int start, int end, char[] target, int at);

    public final native String substring(int start, int end);

    public final String substring(int start) { return substring(start, count); }

    public final CharSequence subSequence(int start, int end) { return substring(start, end); }

    public final int codePointAt(int index) { return Character.codePointAt(this, index); }

    public final int indexOf(String part) { return indexOf(part, 0); }

    public final native int indexOf(String part, int from);

    public final int lastIndexOf(String part) { return lastIndexOf(part, count); }

    public final native int lastIndexOf(String part, int from);

    public final native B reverse();

    public final native B delete(int start, int end);

    public final native B deleteCharAt(int index);

    public final native B replace(int start, int end, String text);

    public final native B insert(int offset, String text);

    public final native B insert(int offset, char c);

    public final B insert(int offset, Object value) { return insert(offset, String.valueOf(value)); }

    public final B insert(int offset, char[] chars) { return insert(offset, String.valueOf(chars)); }

    public final B insert(int offset, boolean value) { return insert(offset, String.valueOf(value)); }

    public final B insert(int offset, int value) { return insert(offset, String.valueOf(value)); }

    public final B insert(int offset, long value) { return insert(offset, String.valueOf(value)); }

    public final B insert(int offset, float value) { return insert(offset, String.valueOf(value)); }

    public final B insert(int offset, double value) { return insert(offset, String.valueOf(value)); }

    public final B appendCodePoint(int codePoint) {
        return codePoint >>> 16 == 0 ? insert(count, (char) codePoint) : insert(count, Character.toChars(codePoint));
    }

    final void appendRange(CharSequence text, int start, int end) {
        appendPart(text instanceof String || text instanceof AbstractStringBuilder ? text : String.copyOf(text), start, end);
    }

    /** The text is a String or a builder. */
    private native void appendPart(CharSequence text, int start, int end);

    public final B insert(int offset, char[] chars, int from, int length) { return insert(offset, new String(chars, from, length)); }

    public final int codePointCount(int start, int end) { return substring(start, end).codePointCount(0, end - start); }

    public final B repeat(int codePoint, int times) {
        if (times < 0) throw new IllegalArgumentException("count is negative: " + times);
        ensureCapacity(Math.clamp(count + (long) Character.charCount(codePoint) * times, 0, Integer.MAX_VALUE));
        for (int i = 0; i < times; i++) appendCodePoint(codePoint);
        return (B) this;
    }

    public final B repeat(CharSequence text, int times) {
        if (times < 0) throw new IllegalArgumentException("count is negative: " + times);
        if (text == null) text = "null";
        int length = text.length();
        long total = count + (long) length * times;
        if (total > Integer.MAX_VALUE) throw new OutOfMemoryError("Required length exceeds implementation limit");
        ensureCapacity((int) total);
        while (count < total) appendRange(text, 0, length);
        return (B) this;
    }

    public final B insert(int offset, CharSequence text, int start, int end) { return insert(offset, (text == null ? "null" : text).subSequence(start, end).toString()); }
    public final int codePointBefore(int index) { return toString().codePointBefore(index); }
    public final int offsetByCodePoints(int index, int count) { return Character.offsetByCodePoints(this, index, count); }
}
