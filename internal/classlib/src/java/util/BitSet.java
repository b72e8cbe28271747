package java.util;

import java.io.Serializable;
import java.util.stream.IntStream;

public class BitSet implements Cloneable, Serializable {
    private long[] words;
    /** No word from this one on has a bit set. */
    private int wordsInUse;
    private boolean sizeIsSticky;

    public BitSet() { words = new long[1]; }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[(bits - 1 >> 6) + 1];
        sizeIsSticky = true;
    }

    private static int wordOf(int bit, String name) {
        if (bit < 0) throw new IndexOutOfBoundsException(name + " < 0: " + bit);
        return bit >> 6;
    }

    private void reach(int word) {
        if (word >= words.length) {
            words = Arrays.copyOf(words, Math.max(2 * words.length, word + 1));
            sizeIsSticky = false;
        }
        wordsInUse = word + 1;
    }

    private long word(int index) { return index < wordsInUse ? words[index] : 0; }

    private int usedWords() {
        while (wordsInUse > 0 && words[wordsInUse - 1] == 0) wordsInUse--;
        return wordsInUse;
    }

    public boolean get(int bit) {
        int word = wordOf(bit, "bitIndex");
        return word < wordsInUse && (words[word] >>> bit & 1) != 0;
    }

    public void set(int bit) {
        int word = wordOf(bit, "bitIndex");
        if (word >= wordsInUse) reach(word);
        words[word] |= 1L << bit;
    }

    public void clear(int bit) {
        int word = wordOf(bit, "bitIndex");
        if (word < wordsInUse) words[word] &= ~(1L << bit);
    }

    public void set(int bit, boolean value) {
        if (value) set(bit);
        else clear(bit);
    }

    public void flip(int bit) { set(bit, !get(bit)); }
    public void set(int from, int to) { change(from, to, 0, -1); }
    public void set(int from, int to, boolean value) { change(from, to, 0, value ? -1 : 0); }
    public void clear(int from, int to) { change(from, to, 0, 0); }
    public void flip(int from, int to) { change(from, to, -1, -1); }
    public void clear() { clear(0, length()); }

    /** Gives the word in which the range starts. */
    private static int checkRange(int from, int to) {
        int first = wordOf(from, "fromIndex");
        wordOf(to, "toIndex");
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
        return first;
    }

    /** Within a range, each word becomes (word & keep) ^ toggle. */
    private void change(int from, int to, long keep, long toggle) {
        int first = checkRange(from, to), last = to - 1 >> 6;
        if (from == to) return;
        if (toggle != 0 && last >= wordsInUse) reach(last);
        for (int i = first; i <= last && i < wordsInUse; i++) {
            long mask = (i == first ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L);
            words[i] = words[i] & ~mask | (words[i] & keep ^ toggle) & mask;
        }
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) part.set(bit - from);
        return part;
    }

    public int nextSetBit(int from) { return next(from, 0); }
    public int nextClearBit(int from) { return next(from, -1); }

    private int next(int from, long invert) {
        int index = wordOf(from, "fromIndex");
        long bits = (word(index) ^ invert) & -1L << from;
        while (bits == 0 && index < wordsInUse) bits = word(++index) ^ invert;
        return bits == 0 ? -1 : index * 64 + Long.numberOfTrailingZeros(bits);
    }

    private int after(int bit) { return bit == Integer.MAX_VALUE ? -1 : nextSetBit(bit + 1); }
    public int previousSetBit(int from) { return previous(from < 0 || length() < 0 ? from : Math.min(from, length() - 1), true); }
    public int previousClearBit(int from) { return previous(from, false); }

    private int previous(int from, boolean wanted) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        while (from >= 0 && get(from) != wanted) from--;
        return from;
    }

    public int length() { return usedWords() == 0 ? 0 : 64 * wordsInUse - Long.numberOfLeadingZeros(words[wordsInUse - 1]); }
    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return usedWords() == 0; }
    public long[] toLongArray() { return Arrays.copyOf(words, usedWords()); }
    public IntStream stream() { return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, bit -> after(bit)); }
    public boolean equals(Object other) { return other instanceof BitSet that && Arrays.equals(toLongArray(), that.toLongArray()); }

    public int cardinality() {
        int count = 0;
        for (int i = 0; i < wordsInUse; i++) count += Long.bitCount(words[i]);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < wordsInUse; i++) if ((words[i] & other.word(i)) != 0) return true;
        return false;
    }

    public void and(BitSet other) { for (int i = 0; i < wordsInUse; i++) words[i] &= other.word(i); }
    public void andNot(BitSet other) { for (int i = 0; i < wordsInUse; i++) words[i] &= ~other.word(i); }
    public void or(BitSet other) { for (int i = cover(other); i >= 0; i--) words[i] |= other.words[i]; }
    public void xor(BitSet other) { for (int i = cover(other); i >= 0; i--) words[i] ^= other.words[i]; }

    /** Makes room for another set's bits, and returns its last word's index. */
    private int cover(BitSet other) {
        if (other.usedWords() > wordsInUse) reach(other.wordsInUse - 1);
        return other.wordsInUse - 1;
    }

    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < wordsInUse; i++) hash ^= words[i] * (i + 1);
        return Long.hashCode(hash);
    }

    public Object clone() {
        try {
            if (!sizeIsSticky && usedWords() != words.length) words = toLongArray();
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError();
        }
    }

    public String toString() {
        StringBuilder text = new StringBuilder((int) Math.min(6L * (usedWords() > 128 ? cardinality() : 64 * wordsInUse) + 2, Integer.MAX_VALUE - 8)).append('{');
        for (int bit = nextSetBit(0); bit >= 0; bit = after(bit)) text.append(text.length() > 1 ? ", " : "").append(bit);
        return text.append('}').toString();
    }

    public static BitSet valueOf(long[] all) {
        BitSet set = new BitSet();
        set.words = all;
        set.wordsInUse = all.length;
        set.words = set.toLongArray();
        return set;
    }

    public static BitSet valueOf(byte[] bytes) {
        long[] all = new long[bytes.length + 7 >> 3];
        for (int i = 0; i < bytes.length; i++) all[i >> 3] |= (bytes[i] & 0xffL) << 8 * i;
        return valueOf(all);
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[length() + 7 >>> 3];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i >> 3] >> 8 * i);
        return bytes;
    }

    public static BitSet valueOf(java.nio.ByteBuffer source) {
        byte[] bytes = new byte[source.remaining()];
        source.duplicate().get(bytes);
        return valueOf(bytes);
    }

    public static BitSet valueOf(java.nio.LongBuffer source) {
        long[] all = new long[source.remaining()];
        source.duplicate().get(all);
        return valueOf(all);
    }
}
