package java.lang.reflect;

import heaptest.ArrayOps;
import heaptest.Reflection;

public final class Array {
    private Array() {}

    public static native Object newInstance(Class<?> componentType, int length);

    public static native int getLength(Object array);

    public static Object get(Object array, int index) {
        if (array instanceof Object[] objects) return objects[index];
        if (array instanceof int[] ints) return ints[index];
        if (array instanceof long[] longs) return longs[index];
        if (array instanceof double[] doubles) return doubles[index];
        if (array instanceof float[] floats) return floats[index];
        if (array instanceof short[] shorts) return shorts[index];
        if (array instanceof char[] chars) return chars[index];
        if (array instanceof byte[] bytes) return bytes[index];
        getLength(array); // throws unless it is an array
        return ((boolean[]) array)[index];
    }

    public static void set(Object array, int index, Object value) {
        if (index < 0 || index >= getLength(array)) throw new ArrayIndexOutOfBoundsException();
        Class<?> type = array.getClass().getComponentType();
        if (!Reflection.fits(type, value)) throw new IllegalArgumentException(type.isPrimitive() ? "argument type mismatch" : "array element type mismatch");
        if (type.isPrimitive()) ArrayOps.fill(array, index, index + 1, Reflection.bits(type, value));
        else ((Object[]) array)[index] = value;
    }
}
