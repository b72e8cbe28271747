package java.util;

import heaptest.ArrayOps;
import java.lang.reflect.Array;

/** Equality, hashes and text of arrays of any type, nested or not. */
final class DeepArrays {
    private DeepArrays() {}

    private static boolean isArray(Object value) { return value != null && value.getClass().isArray(); }

    static boolean samePrimitives(Object a, Object b) {
        if (a == null || b == null) return a == b;
        int length = Array.getLength(a);
        return length == Array.getLength(b) && ArrayOps.mismatch(a, 0, b, 0, length) < 0;
    }

    static boolean same(Object a, Object b) {
        if (a instanceof Object[] && b instanceof Object[]) return equal((Object[]) a, (Object[]) b, true);
        return isArray(a) && b != null && a.getClass() == b.getClass() ? samePrimitives(a, b) : Objects.equals(a, b);
    }

    static boolean equal(Object[] a, Object[] b, boolean deep) {
        if (a == b) return true;
        if (a == null || b == null || a.length != b.length) return false;
        for (int i = 0; i < a.length; i++) {
            if (!(deep ? same(a[i], b[i]) : Objects.equals(a[i], b[i]))) return false;
        }
        return true;
    }

    static int hash(Object[] values, boolean deep) {
        if (values == null) return 0;
        int hash = 1;
        for (Object value : values) {
            hash *= 31;
            if (deep && isArray(value)) hash += value instanceof Object[] ? hash((Object[]) value, true) : ArrayOps.hashCode(value);
            else if (value != null) hash += value.hashCode();
        }
        return hash;
    }

    static String describe(Object array, boolean deep) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder();
        describe(text, array, deep ? new ArrayList<Object>() : null);
        return text.toString();
    }

    /** Nested arrays are opened if there is a list of those that are open. */
    private static void describe(StringBuilder text, Object array, List<Object> open) {
        text.append('[');
        if (open != null) open.add(array);
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            if (i > 0) text.append(", ");
            if (!(array instanceof Object[] values)) appendPrimitive(text, array, i);
            else if (open == null || !isArray(values[i])) text.append(values[i]);
            else if (open.contains(values[i])) text.append("[...]");
            else describe(text, values[i], open);
        }
        if (open != null) open.remove(open.size() - 1);
        text.append(']');
    }

    private static void appendPrimitive(StringBuilder text, Object array, int i) {
        if (array instanceof int[]) text.append(((int[]) array)[i]);
        else if (array instanceof byte[]) text.append(((byte[]) array)[i]);
        else if (array instanceof long[]) text.append(((long[]) array)[i]);
        else if (array instanceof char[]) text.append(((char[]) array)[i]);
        else if (array instanceof double[]) text.append(((double[]) array)[i]);
        else if (array instanceof float[]) text.append(((float[]) array)[i]);
        else if (array instanceof short[]) text.append(((short[]) array)[i]);
        else text.append(((boolean[]) array)[i]);
    }
}
