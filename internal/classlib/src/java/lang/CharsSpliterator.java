package java.lang;

import java.util.Spliterator;
import java.util.function.IntConsumer;

/** The characters of a text, or its code points. */
final class CharsSpliterator implements Spliterator.OfInt {
    private final CharSequence text;
    private final int fence;
    private final boolean pairs;
    private int index;

    CharsSpliterator(CharSequence text, int from, int to, boolean pairs) {
        this.text = text;
        index = from;
        fence = to;
        this.pairs = pairs;
    }

    public long estimateSize() { return fence - index; }
    public int characteristics() { return ORDERED | (text instanceof String ? IMMUTABLE : 0) | (pairs ? 0 : SIZED | SUBSIZED); }

    public boolean tryAdvance(IntConsumer action) {
        if (action == null) throw new NullPointerException();
        if (index >= fence) return false;
        int c = pairs ? Character.codePointAt(text, index) : text.charAt(index);
        index += c > 0xffff ? 2 : 1;
        action.accept(c);
        return true;
    }

    public Spliterator.OfInt trySplit() {
        int from = index, middle = (from + fence) >>> 1;
        if (pairs && middle > from && Character.isSurrogatePair(text.charAt(middle - 1), text.charAt(middle))) middle--;
        return middle <= from ? null : new CharsSpliterator(text, from, index = middle, pairs);
    }
}
