package java.text;

public final class StringCharacterIterator extends heaptest.Uncompared implements CharacterIterator {
    private final String text;
    private int at;

    public StringCharacterIterator(String text) { this.text = java.util.Objects.requireNonNull(text); }

    public int getBeginIndex() { return 0; }
    public int getEndIndex() { return text.length(); }
    public int getIndex() { return at; }
    public char current() { return at < text.length() ? text.charAt(at) : DONE; }
    public char first() { return setIndex(0); }
    public char next() { return setIndex(Math.min(at + 1, text.length())); }
    public char last() { return setIndex(Math.max(text.length() - 1, 0)); }
    public char previous() { return at == 0 ? DONE : setIndex(at - 1); }

    public char setIndex(int index) {
        if (index < 0 || index > text.length()) throw new IllegalArgumentException("Invalid index");
        at = index;
        return current();
    }
}
