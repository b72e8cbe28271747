package java.util;

/** The stable sort of objects. Like the JDK's, it borrows an array of at most half the length. */
final class MergeSort {
    private static final int SHORT = 32;

    private MergeSort() {}

    static void sort(Object[] values, int from, int to, Comparator<?> comparator) {
        Comparator<Object> order = (Comparator<Object>) comparator;
        if (order == null) order = (a, b) -> ((Comparable<Object>) a).compareTo(b);
        sort(values, from, to, order, to - from < SHORT ? null : new Object[(to - from) / 2]);
    }

    private static void sort(Object[] values, int from, int to, Comparator<Object> order, Object[] spare) {
        if (to - from < SHORT) {
            insertionSort(values, from, to, order);
            return;
        }
        int middle = (from + to) >>> 1, waiting = middle - from;
        sort(values, from, middle, order, spare);
        sort(values, middle, to, order, spare);
        if (order.compare(values[middle], values[middle - 1]) >= 0) return;
        System.arraycopy(values, from, spare, 0, waiting);
        int taken = 0;
        while (taken < waiting && middle < to) {
            if (order.compare(values[middle], spare[taken]) < 0) values[from++] = values[middle++];
            else values[from++] = spare[taken++];
        }
        System.arraycopy(spare, taken, values, from, waiting - taken);
    }

    private static void insertionSort(Object[] values, int from, int to, Comparator<Object> order) {
        if (to - from < 2) return;
        // What is already in order, or strictly in reverse, costs one comparison for each element.
        int end = from + 2;
        boolean falling = order.compare(values[from + 1], values[from]) < 0;
        while (end < to && order.compare(values[end], values[end - 1]) < 0 == falling) end++;
        for (int i = from, j = end - 1; falling && i < j; i++, j--) {
            Object swapped = values[i];
            values[i] = values[j];
            values[j] = swapped;
        }
        for (; end < to; end++) {
            Object value = values[end];
            int low = from, high = end;
            while (low < high) {
                int middle = (low + high) >>> 1;
                if (order.compare(value, values[middle]) < 0) high = middle;
                else low = middle + 1;
            }
            System.arraycopy(values, low, values, low + 1, end - low);
            values[low] = value;
        }
    }
}
