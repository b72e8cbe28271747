package java.util;

public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private StringBuilder joined; // the prefix and the parts; null while there are none
    private String whenEmpty;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        whenEmpty = text.toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        if (joined == null) joined = new StringBuilder().append(prefix);
        else joined.append(delimiter);
        joined.append(String.valueOf(part));
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.joined == null ? this : add(other.joined.substring(other.prefix.length())); }

    public int length() { return joined == null ? toString().length() : joined.length() + suffix.length(); }

    public String toString() {
        if (joined == null) return whenEmpty == null ? prefix.concat(suffix) : whenEmpty;
        return joined.toString().concat(suffix);
    }
}
