package java.lang;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.regex.Pattern;

public final class String implements java.io.Serializable, Comparable<String>, CharSequence, StringOrder {
    //#if Strings.Compact
    private byte[] value;
    private int hash;
    private byte coder; // 0 for Latin-1, 1 for UTF-16
    //#if Library.ZeroHashFlag
    private boolean hashIsZero;
    //#endif
    //#elif !Strings.Sliced
    private char[] value;
    private int hash;
    //#else
    private char[] value; // shared with substrings, and with the buffer that made it
    private int offset;
    private int count;
    private int hash;
    //#endif
    private static String empty;
    //#if Library.AlternativeHashing
    private int hash32;
    //#endif

    public String() { copy(""); }

    public String(String original) { copy(original); }

    public String(StringBuilder builder) { copy(builder); }

    public String(StringBuffer buffer) { copy(buffer); }

    public String(char[] value) { fill(value, 0, value.length); }

    public String(char[] chars, int offset, int count) { fill(chars, offset, count); }

    public String(int[] codePoints, int offset, int count) {
        if (offset < 0 || count < 0 || count > codePoints.length - offset) throw new StringIndexOutOfBoundsException(offset < 0 ? offset : count < 0 ? count : offset + count);
        StringBuilder text = new StringBuilder(count);
        for (int i = 0; i < count; i++) text.appendCodePoint(codePoints[offset + i]);
        copy(text);
    }

    public String(byte[] bytes) { decode(bytes, 0, bytes.length, "UTF-8"); }

    public String(byte[] bytes, int offset, int length) { decode(bytes, offset, length, "UTF-8"); }

    public String(byte[] bytes, Charset charset) { decode(bytes, 0, bytes.length, coding(charset)); }

    public String(byte[] bytes, int offset, int length, Charset charset) { decode(bytes, offset, length, coding(charset)); }

    public String(byte[] bytes, String charset) throws UnsupportedEncodingException { decode(bytes, 0, bytes.length, charset); }

    public String(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {
        decode(bytes, offset, length, charset);
    }

    public String(byte[] low, int high) { this(low, high, 0, low.length); }

    public String(byte[] low, int high, int offset, int count) { this(heaptest.TextBytes.widened(low, high, offset, count)); }

    /** The text is a String or a builder. */
    private native void copy(CharSequence text);

    private native void fill(char[] chars, int offset, int count);

    // The JDK makes a decoder or an encoder for each call that is given a Charset; for a name it keeps one.
    private static String coding(Charset charset) {
        //#if !Library.CodesWithoutCoders
        heaptest.Text.drop(40);
        //#endif
        return charset.name();
    }

    private static String encoding(Charset charset) {
        //#if !Library.CodesWithoutCoders
        heaptest.Text.drop(charset.name().equals("UTF-8") ? 104 : 128);
        //#endif
        return charset.name();
    }

    private native void decode(byte[] bytes, int offset, int length, String charset);

    private native byte[] encode(String charset);

    static String copyOf(CharSequence text) {
        char[] chars = new char[text.length()];
        for (int i = 0; i < chars.length; i++) chars[i] = text.charAt(i);
        return new String(chars);
    }

    //#if Strings.Compact
    public int length() { return value.length >> coder; }
    //#elif !Strings.Sliced
    public int length() { return value.length; }
    //#else
    public int length() { return count; }
    //#endif

    public boolean isEmpty() { return length() == 0; }

    public char charAt(int index) {
        //#if Strings.Compact
        byte[] bytes = value;
        if (coder == 0 && index >= 0 && index < bytes.length) return (char) (bytes[index] & 0xff);
        //#elif !Strings.Sliced
        char[] chars = value;
        if (index >= 0 && index < chars.length) return chars[index];
        //#else
        if (index >= 0 && index < count) return value[offset + index];
        //#endif
        return anyCharAt(index);
    }

    private native char anyCharAt(int index);

    public boolean equals(Object other) { return this == other || other instanceof String && hasTextOf(other); }

    private native boolean hasTextOf(Object string);

    public int hashCode() { return hash != 0 ? hash : (hash = hashText()); }

    private native int hashText();

    public native String intern();

    public String toString() { return this; }

    public native int compareTo(String other);

    public native int compareToIgnoreCase(String other);

    public boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }

    public boolean contentEquals(CharSequence other) { return other instanceof AbstractStringBuilder ? hasCharsOf(other) : CharSequence.compare(this, other) == 0; }

    /** It is one step, whatever other threads do to the builder. */
    private native boolean hasCharsOf(CharSequence builder);

    public boolean regionMatches(int at, String other, int otherAt, int length) { return regionMatches(false, at, other, otherAt, length); }

    public native boolean regionMatches(boolean ignoreCase, int at, String other, int otherAt, int length);

    public boolean startsWith(String prefix) { return regionMatches(false, 0, prefix, 0, prefix.length()); }

    public boolean startsWith(String prefix, int at) { return regionMatches(false, at, prefix, 0, prefix.length()); }

    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }

    public boolean contains(CharSequence s) { return indexOf(s.toString(), 0) >= 0; }

    public int indexOf(int c) { return indexOf(c, 0); }

    public native int indexOf(int c, int from);

    public int indexOf(String part) { return indexOf(part, 0); }

    public native int indexOf(String part, int from);

    public int lastIndexOf(int c) { return lastIndexOf(c, length()); }

    public native int lastIndexOf(int c, int from);

    public int lastIndexOf(String part) { return lastIndexOf(part, length()); }

    public native int lastIndexOf(String part, int from);

    public int codePointAt(int index) { return Character.codePointAt(this, index); }

    public int codePointCount(int start, int end) { return (int) substring(start, end).codePoints().count(); }

    public String substring(int start) { return substring(start, length()); }

    public native String substring(int start, int end);

    public CharSequence subSequence(int start, int end) { return substring(start, end); }

    public native String concat(String other);

    public native String repeat(int times);

    public native String replace(char old, char replacement);

    public String replace(CharSequence target, CharSequence replacement) { return replaceEach(target.toString(), replacement.toString()); }

    private native String replaceEach(String old, String replacement);

    public native String toUpperCase();

    public native String toLowerCase();

    private native String recased(boolean upper, String language);

    public String toUpperCase(Locale locale) { return recased(true, locale.getLanguage()); }

    public String toLowerCase(Locale locale) { return recased(false, locale.getLanguage()); }

    public String trim() {
        int start = 0, end = length();
        while (start < end && charAt(end - 1) <= ' ') end--;
        while (start < end && charAt(start) <= ' ') start++;
        return substring(start, end);
    }

    public String strip() { return isBlank() ? "" : substring(firstVisible(), visibleEnd()); }

    public String stripLeading() { return substring(firstVisible()); }

    public String stripTrailing() { return substring(0, visibleEnd()); }

    public boolean isBlank() { return visibleEnd() == 0; }

    private int firstVisible() {
        int at = 0;
        while (at < length() && Character.isWhitespace(charAt(at))) at++;
        return at;
    }

    private int visibleEnd() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) end--;
        return end;
    }

    public java.util.stream.Stream<String> lines() { return heaptest.Splitter.lines(this).stream(); }

    public String indent(int by) { return heaptest.Splitter.indent(this, by); }

    public <R> R transform(java.util.function.Function<? super String, ? extends R> function) { return function.apply(this); }

    public native char[] toCharArray();

    public native void getChars(int start, int end, char[] target, int at);

    public void getBytes(int start, int end, byte[] low, int at) { heaptest.TextBytes.narrow(substring(start, end), low, at); }

    public byte[] getBytes() { return encode("UTF-8"); }

    public byte[] getBytes(Charset charset) { return encode(encoding(charset)); }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException { return encode(charset); }

    public boolean matches(String regex) { return Pattern.matches(regex, this); }

    public String replaceAll(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceAll(replacement); }

    public String replaceFirst(String regex, String replacement) { return Pattern.compile(regex).matcher(this).replaceFirst(replacement); }

    public String[] split(String regex) { return heaptest.Splitter.split(this, regex, 0); }

    public String[] split(String regex, int limit) { return heaptest.Splitter.split(this, regex, limit); }

    public static String join(CharSequence delimiter, CharSequence... parts) { return heaptest.Splitter.join(delimiter, parts); }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) { return heaptest.Splitter.join(delimiter, parts); }

    public static String format(String format, Object... args) { return heaptest.Format.toString(format, args); }

    public static String format(Locale locale, String format, Object... args) { return heaptest.Format.toString(heaptest.Locales.formatString(locale, format, args), args); }

    public String formatted(Object... args) { return heaptest.Format.toString(this, args); }

    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }

    public static String valueOf(boolean value) { return value ? "true" : "false"; }

    public static native String valueOf(char value);

    public static native String valueOf(int value);

    public static native String valueOf(long value);

    public static native String valueOf(float value);

    public static native String valueOf(double value);

    public static String valueOf(char[] chars) { return new String(chars); }

    public static String valueOf(char[] chars, int offset, int count) { return new String(chars, offset, count); }

    public static String copyValueOf(char[] chars) { return new String(chars); }

    public static String copyValueOf(char[] chars, int offset, int count) { return new String(chars, offset, count); }

    public String stripIndent() { return heaptest.TextBlocks.stripIndent(this); }

    public String translateEscapes() { return heaptest.TextBlocks.translateEscapes(this); }

    public int codePointBefore(int index) { return index > 1 && Character.isSurrogatePair(charAt(index - 2), charAt(index - 1)) ? codePointAt(index - 2) : charAt(index - 1); }

    public int offsetByCodePoints(int index, int count) { return Character.offsetByCodePoints(this, index, count); }

    public String[] splitWithDelimiters(String regex, int limit) { return java.util.regex.Pattern.compile(regex).splitWithDelimiters(this, limit); }

    public int indexOf(int c, int begin, int end) { return shifted(substring(begin, end).indexOf(c), begin); }

    public int indexOf(String part, int begin, int end) { return shifted(substring(begin, end).indexOf(part), begin); }

    private static int shifted(int found, int by) { return found < 0 ? found : found + by; }

    public java.util.Optional<String> describeConstable() { return java.util.Optional.of(this); }
}
