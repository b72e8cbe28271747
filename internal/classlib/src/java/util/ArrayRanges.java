package java.util;

import heaptest.ArrayOps;
import java.lang.reflect.Array;

/** Compares parts of two arrays of one kind. An order is for references only, and null where there is none. */
final class ArrayRanges {
    private ArrayRanges() {}

    static int mismatch(Object a, int aFrom, int aTo, Object b, int bFrom, int bTo, Comparator<?> order) {
        int aLength = Arrays.checkRange(Array.getLength(a), aFrom, aTo) - aFrom, bLength = Arrays.checkRange(Array.getLength(b), bFrom, bTo) - bFrom;
        int shared = Math.min(aLength, bLength), at = 0;
        if (a instanceof Object[] left) {
            while (at < shared && same(left[aFrom + at], ((Object[]) b)[bFrom + at], (Comparator<Object>) order)) at++;
        } else if ((at = ArrayOps.mismatch(a, aFrom, b, bFrom, shared)) < 0) {
            at = shared;
        }
        return at == shared && aLength == bLength ? -1 : at;
    }

    private static boolean same(Object x, Object y, Comparator<Object> order) { return x == y || (order == null ? x != null && x.equals(y) : order.compare(x, y) == 0); }

    /** A null array comes first. */
    static int compare(Object a, Object b, Comparator<?> order, boolean unsigned) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        return compare(a, 0, Array.getLength(a), b, 0, Array.getLength(b), order, unsigned);
    }

    static int compare(Object a, int aFrom, int aTo, Object b, int bFrom, int bTo, Comparator<?> order, boolean unsigned) {
        int at = mismatch(a, aFrom, aTo, b, bFrom, bTo, order), i = aFrom + at, j = bFrom + at;
        if (at < 0 || i == aTo || j == bTo) return aTo - aFrom - (bTo - bFrom);
        if (a instanceof byte[] x) return unsigned ? (x[i] & 0xff) - (((byte[]) b)[j] & 0xff) : x[i] - ((byte[]) b)[j];
        if (a instanceof short[] x) return unsigned ? (char) x[i] - (char) ((short[]) b)[j] : x[i] - ((short[]) b)[j];
        if (a instanceof int[] x) return unsigned ? Integer.compareUnsigned(x[i], ((int[]) b)[j]) : Integer.compare(x[i], ((int[]) b)[j]);
        if (a instanceof long[] x) return unsigned ? Long.compareUnsigned(x[i], ((long[]) b)[j]) : Long.compare(x[i], ((long[]) b)[j]);
        if (a instanceof char[] x) return x[i] - ((char[]) b)[j];
        if (a instanceof float[] x) return Float.compare(x[i], ((float[]) b)[j]);
        if (a instanceof double[] x) return Double.compare(x[i], ((double[]) b)[j]);
        if (a instanceof boolean[] x) return x[i] ? 1 : -1;
        return ((Comparator<Object>) order).compare(((Object[]) a)[i], ((Object[]) b)[j]);
    }

    static int natural(Object x, Object y) { return x == null ? -1 : y == null ? 1 : ((Comparable<Object>) x).compareTo(y); }
}
