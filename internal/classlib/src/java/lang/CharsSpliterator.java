package java.lang;

import java.util.Spliterator;
import java.util.function.IntConsumer;

/** The characters of a text, or its code points. */
final class CharsSpliterator implements Spliterator.OfInt {
    private final CharSequence text;
    private final boolean pairs;
    /** The end is -1 until it is needed, since a builder may still change. */
    private int index, fence;

    CharsSpliterator(CharSequence text, int from, int to, boolean pairs) {
        this.text = text;
        index = from;
        fence = to;
        this.pairs = pairs;
    }

    private int end() { return fence < 0 ? fence = text.length() : fence; }

    public long estimateSize() { return end() - index; }
    public int characteristics() { return ORDERED | (text instanceof String ? IMMUTABLE : 0) | (pairs ? 0 : SIZED | SUBSIZED); }

    public boolean tryAdvance(IntConsumer action) {
        if (action == null) throw new NullPointerException();
        if (index >= end()) return false;
        int c = pairs ? Character.codePointAt(text, index) : text.charAt(index);
        index += c > 0xffff ? 2 : 1;
        action.accept(c);
        return true;
    }

    public Spliterator.OfInt trySplit() {
        int from = index, middle = (from + end()) >>> 1;
        if (pairs && middle > from && Character.isSurrogatePair(text.charAt(middle - 1), text.charAt(middle))) middle--;
        return middle <= from ? null : new CharsSpliterator(text, from, index = middle, pairs);
    }
}
