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

    public static void setBoolean(Object array, int index, boolean value) { set(array, index, value); }
    public static void setByte(Object array, int index, byte value) { set(array, index, value); }
    public static void setChar(Object array, int index, char value) { set(array, index, value); }
    public static void setShort(Object array, int index, short value) { set(array, index, value); }
    public static void setInt(Object array, int index, int value) { set(array, index, value); }
    public static void setLong(Object array, int index, long value) { set(array, index, value); }
    public static void setFloat(Object array, int index, float value) { set(array, index, value); }
    public static void setDouble(Object array, int index, double value) { set(array, index, value); }
    public static int getInt(Object array, int index) { return (int) bitsAs(int.class, array, index); }
    public static long getLong(Object array, int index) { return bitsAs(long.class, array, index); }
    public static byte getByte(Object array, int index) { return (byte) bitsAs(byte.class, array, index); }
    public static double getDouble(Object array, int index) { return Double.longBitsToDouble(bitsAs(double.class, array, index)); }

    private static long bitsAs(Class<?> type, Object array, int index) {
        if (array instanceof Object[]) throw new IllegalArgumentException("Argument is not an array of primitive type");
        Object value = get(array, index);
        if (!Reflection.fits(type, value)) throw new IllegalArgumentException("argument type mismatch");
        return Reflection.bits(type, value);
    }

    public static Object newInstance(Class<?> componentType, int... lengths) {
        if (lengths.length == 0) throw new IllegalArgumentException("Wrong number of dimensions");
        if (lengths.length == 1) return newInstance(componentType, lengths[0]);
        Class<?> row = componentType;
        for (int i = 1; i < lengths.length; i++) row = row.arrayType();
        Object[] rows = (Object[]) newInstance(row, lengths[0]);
        int[] rest = java.util.Arrays.copyOfRange(lengths, 1, lengths.length);
        for (int i = 0; i < rows.length; i++) rows[i] = newInstance(componentType, rest);
        return rows;
    }

    public static boolean getBoolean(Object array, int index) { return (Boolean) exactly(boolean.class, array, index); }
    public static char getChar(Object array, int index) { return (Character) exactly(char.class, array, index); }
    public static short getShort(Object array, int index) { return ((Number) exactly(short.class, array, index)).shortValue(); }
    public static float getFloat(Object array, int index) { return Float.intBitsToFloat((int) heaptest.Reflection.bits(float.class, exactly(float.class, array, index))); }

    private static Object exactly(Class<?> type, Object array, int index) {
        Object element = get(array, index);
        if (array instanceof Object[]) throw new IllegalArgumentException("Argument is not an array of primitive type");
        if (!heaptest.Reflection.fits(type, element)) throw new IllegalArgumentException("argument type mismatch");
        return element;
    }
}
