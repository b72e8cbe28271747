package java.lang;

public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default boolean isEmpty() { return length() == 0; }

    default java.util.stream.IntStream chars() { return java.util.stream.StreamSupport.intStream(new CharsSpliterator(this, 0, -1, false), false); }

    default java.util.stream.IntStream codePoints() { return java.util.stream.StreamSupport.intStream(new CharsSpliterator(this, 0, -1, true), false); }

    static int compare(CharSequence a, CharSequence b) {
        for (int i = 0; i < a.length() && i < b.length(); i++) {
            if (a.charAt(i) != b.charAt(i)) return a.charAt(i) - b.charAt(i);
        }
        return a.length() - b.length();
    }

    default void getChars(int start, int end, char[] target, int at) {
        java.util.Objects.checkFromToIndex(start, end, length());
        java.util.Objects.checkFromToIndex(at, at + end - start, target.length);
        while (start < end) target[at++] = charAt(start++);
    }
}
