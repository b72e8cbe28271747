package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;

/** What Set.of returns: open addressing, half full. The JDK shuffles the order on every run; this does not. */
final class ImmutableSet<E> extends AbstractSet<E> {
    private final Object[] slots;
    private final int count;

    ImmutableSet(Object[] elements) {
        count = elements.length;
        slots = new Object[2 * count];
        for (Object element : elements) {
            int slot = probe(slots, 1, element);
            if (slots[slot] != null) throw new IllegalArgumentException("duplicate element: " + element);
            slots[slot] = element;
        }
    }

    /** The slot that has the key, or else the free one where it belongs, in a table of records of some width. */
    static int probe(Object[] slots, int width, Object key) {
        int slot = Math.floorMod(key.hashCode(), slots.length / width) * width;
        while (slots[slot] != null && !key.equals(slots[slot])) slot = (slot + width) % slots.length;
        return slot;
    }

    /** Makes something of each record that is in use. */
    static <T> Iterator<T> walk(Object[] slots, int width, IntFunction<T> read) {
        return new Iterator<T>() {
            private int slot;

            public boolean hasNext() {
                while (slot < slots.length && slots[slot] == null) slot += width;
                return slot < slots.length;
            }

            public T next() {
                if (!hasNext()) throw new NoSuchElementException();
                slot += width;
                return read.apply(slot - width);
            }
        };
    }

    public int size() { return count; }
    public boolean contains(Object element) { return slots.length > 0 && slots[probe(slots, 1, element)] != null; }
    public Iterator<E> iterator() { return ImmutableSet.<E>walk(slots, 1, slot -> (E) slots[slot]); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> unwanted) { throw new UnsupportedOperationException(); }
}
