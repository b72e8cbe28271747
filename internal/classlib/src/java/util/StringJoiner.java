package java.util;

public final class StringJoiner {
    private final String delimiter, prefix, suffix;
    private String emptyValue;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
        //#if !Library.JoinerKeepsParts
        emptyValue = new StringBuilder().append(this.prefix).append(this.suffix).toString();
        //#endif
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = Objects.requireNonNull(text, "The empty value must not be null").toString();
        return this;
    }

    private String whenEmpty() { return emptyValue == null ? prefix.concat(suffix) : emptyValue; }

    //#if Library.JoinerKeepsParts
    private String[] elts;
    private int size, len;

    public StringJoiner add(CharSequence part) {
        String text = String.valueOf(part);
        if (elts == null) elts = new String[8];
        if (size == elts.length) elts = Arrays.copyOf(elts, 2 * size);
        len += (size > 0 ? delimiter.length() : 0) + text.length();
        elts[size++] = text;
        return this;
    }

    private String joined(String before, String after) {
        //#if !Library.JoinsInPlace
        if (size == 1 && before.isEmpty() && after.isEmpty()) return elts[0];
        char[] gathered = new char[before.length() + len + after.length()]; // the JDK's way to the String
        //#endif
        return heaptest.Text.join(before, after, delimiter, elts, size);
    }

    public StringJoiner merge(StringJoiner other) { return other.size == 0 ? this : add(other.joined("", "")); }
    public int length() { return size == 0 ? whenEmpty().length() : prefix.length() + len + suffix.length(); }
    public String toString() { return size == 0 ? whenEmpty() : joined(prefix, suffix); }
    //#else
    /** The prefix and the parts; null while there are none. */
    private StringBuilder value;

    public StringJoiner add(CharSequence part) {
        if (value == null) value = new StringBuilder().append(prefix);
        else value.append(delimiter);
        value.append(String.valueOf(part));
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.value == null ? this : add(other.value.substring(other.prefix.length())); }
    public int length() { return value == null ? whenEmpty().length() : value.length() + suffix.length(); }
    public String toString() { return value == null ? whenEmpty() : value.toString().concat(suffix); }
    //#endif
}
