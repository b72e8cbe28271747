package java.util;

import java.util.function.Supplier;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }
    public static boolean deepEquals(Object a, Object b) { return DeepArrays.same(a, b); }
    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object value) { return value == null ? "null" : value.toString(); }
    public static String toString(Object value, String fallback) { return value == null ? fallback : value.toString(); }
    public static boolean isNull(Object value) { return value == null; }
    public static boolean nonNull(Object value) { return value != null; }
    public static <T> int compare(T a, T b, Comparator<? super T> order) { return a == b ? 0 : order.compare(a, b); }

    public static <T> T requireNonNull(T value) {
        if (value != null) return value;
        throw new NullPointerException();
    }

    public static <T> T requireNonNull(T value, String message) {
        if (value != null) return value;
        throw new NullPointerException(message);
    }

    public static <T> T requireNonNull(T value, Supplier<String> message) {
        if (value != null) return value;
        throw new NullPointerException(message == null ? null : message.get());
    }

    public static <T> T requireNonNullElse(T value, T fallback) {
        if (value != null) return value;
        return requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T value, Supplier<? extends T> fallback) {
        if (value == null) value = requireNonNull(fallback, "supplier").get();
        return requireNonNull(value, "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        if (index >= 0 && index < length) return index;
        throw outOfBounds(index, length);
    }

    public static long checkIndex(long index, long length) {
        if (index >= 0 && index < length) return index;
        throw outOfBounds(index, length);
    }

    private static IndexOutOfBoundsException outOfBounds(long index, long length) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    public static int checkFromToIndex(int from, int to, int length) {
        if (from >= 0 && from <= to && to <= length) return from;
        throw new IndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds for length " + length);
    }

    public static int checkFromIndexSize(int from, int size, int length) {
        if ((from | size | length) >= 0 && size <= length - from) return from;
        throw new IndexOutOfBoundsException("Range [" + from + ", " + from + " + " + size + ") out of bounds for length " + length);
    }

    public static String toIdentityString(Object o) { return o.getClass().getName() + "@" + Integer.toHexString(System.identityHashCode(o)); }

    public static long checkFromToIndex(long from, long to, long length) {
        if (from < 0 || from > to || to > length) throw new IndexOutOfBoundsException("Range [" + from + ", " + to + ") out of bounds for length " + length);
        return from;
    }

    public static long checkFromIndexSize(long from, long size, long length) {
        if ((from | size | length) < 0 || size > length - from) throw new IndexOutOfBoundsException("Range [" + from + ", " + from + " + " + size + ") out of bounds for length " + length);
        return from;
    }
}
