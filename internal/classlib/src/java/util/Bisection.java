package java.util;

import java.util.function.IntUnaryOperator;

/** Binary search. A key that is absent gives -1 less the index where it would go. */
final class Bisection {
    private Bisection() {}

    /** The probe compares the element at an index with the key. */
    static int search(int from, int to, IntUnaryOperator probe) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1, order = probe.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0) from = middle + 1;
            else to = middle;
        }
        return -1 - from;
    }

    // The commonest searches have loops of their own, since a probe would be garbage.
    static int search(Object[] values, int from, int to, Object key, Comparator<?> order) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1, side = compare(order, values[middle], key);
            if (side == 0) return middle;
            if (side < 0) from = middle + 1;
            else to = middle;
        }
        return -1 - from;
    }

    static int search(int[] values, int from, int to, int key) {
        while (from < to) {
            int middle = (from + to - 1) >>> 1;
            if (values[middle] == key) return middle;
            if (values[middle] < key) from = middle + 1;
            else to = middle;
        }
        return -1 - from;
    }

    /** A null comparator stands for the natural order. */
    static int compare(Comparator<?> order, Object k1, Object k2) {
        return order == null ? ((Comparable<Object>) k1).compareTo(k2) : ((Comparator<Object>) order).compare(k1, k2);
    }
}
