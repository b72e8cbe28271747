package java.util;

import heaptest.ArrayOps;
import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

public class Arrays {
    private Arrays() {}

    public static <T> List<T> asList(T... elements) { return new Arrays$ArrayList<T>(elements); }

    static Object[] blankLike(Object[] model, int length) {
        Class<?> type = model.getClass();
        return type == Object[].class ? new Object[length] : (Object[]) Array.newInstance(type.getComponentType(), length);
    }

    public static <T> T[] copyOf(T[] original, int length) {
        Object[] copy = original.getClass() == Object[].class ? new Object[length] : blankLike(original, length);
        System.arraycopy(original, 0, copy, 0, length < original.length ? length : original.length);
        return (T[]) copy;
    }

    public static <T, U> T[] copyOf(U[] original, int length, Class<? extends T[]> type) {
        return (T[]) copy(original, 0, original.length, Array.newInstance(type.getComponentType(), length), length);
    }

    private static Object copy(Object source, int from, int end, Object target, int length) {
        System.arraycopy(source, from, target, 0, length < end - from ? length : end - from);
        return target;
    }

    private static int width(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    /** Returns the range's end. */
    static int checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > length) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        return to;
    }

    public static int[] copyOf(int[] original, int n) { return (int[]) copy(original, 0, original.length, new int[n], n); }
    public static long[] copyOf(long[] original, int n) { return (long[]) copy(original, 0, original.length, new long[n], n); }
    public static double[] copyOf(double[] original, int n) { return (double[]) copy(original, 0, original.length, new double[n], n); }
    public static float[] copyOf(float[] original, int n) { return (float[]) copy(original, 0, original.length, new float[n], n); }
    public static short[] copyOf(short[] original, int n) { return (short[]) copy(original, 0, original.length, new short[n], n); }
    public static char[] copyOf(char[] original, int n) { return (char[]) copy(original, 0, original.length, new char[n], n); }
    public static byte[] copyOf(byte[] original, int n) { return (byte[]) copy(original, 0, original.length, new byte[n], n); }
    public static boolean[] copyOf(boolean[] original, int n) { return (boolean[]) copy(original, 0, original.length, new boolean[n], n); }

    public static <T> T[] copyOfRange(T[] a, int from, int to) { return (T[]) copy(a, from, a.length, blankLike(a, width(from, to)), to - from); }
    public static int[] copyOfRange(int[] a, int from, int to) { return (int[]) copy(a, from, a.length, new int[width(from, to)], to - from); }
    public static long[] copyOfRange(long[] a, int from, int to) { return (long[]) copy(a, from, a.length, new long[width(from, to)], to - from); }
    public static double[] copyOfRange(double[] a, int from, int to) { return (double[]) copy(a, from, a.length, new double[width(from, to)], to - from); }
    public static float[] copyOfRange(float[] a, int from, int to) { return (float[]) copy(a, from, a.length, new float[width(from, to)], to - from); }
    public static short[] copyOfRange(short[] a, int from, int to) { return (short[]) copy(a, from, a.length, new short[width(from, to)], to - from); }
    public static char[] copyOfRange(char[] a, int from, int to) { return (char[]) copy(a, from, a.length, new char[width(from, to)], to - from); }
    public static byte[] copyOfRange(byte[] a, int from, int to) { return (byte[]) copy(a, from, a.length, new byte[width(from, to)], to - from); }
    public static boolean[] copyOfRange(boolean[] a, int from, int to) { return (boolean[]) copy(a, from, a.length, new boolean[width(from, to)], to - from); }

    public static void fill(Object[] a, int from, int to, Object value) {
        for (checkRange(a.length, from, to); from < to; from++) a[from] = value;
    }

    public static void fill(int[] a, int from, int to, int value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), value); }
    public static void fill(long[] a, int from, int to, long value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), value); }
    public static void fill(double[] a, int from, int to, double value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), Double.doubleToRawLongBits(value)); }
    public static void fill(float[] a, int from, int to, float value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), Float.floatToRawIntBits(value)); }
    public static void fill(short[] a, int from, int to, short value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), value); }
    public static void fill(char[] a, int from, int to, char value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), value); }
    public static void fill(byte[] a, int from, int to, byte value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), value); }
    public static void fill(boolean[] a, int from, int to, boolean value) { ArrayOps.fill(a, from, checkRange(a.length, from, to), value ? 1 : 0); }

    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }
    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }

    public static void sort(Object[] a) { TimSort.sort(a, 0, a.length, null); }
    public static void sort(Object[] a, int from, int to) { TimSort.sort(a, from, checkRange(a.length, from, to), null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { TimSort.sort(a, 0, a.length, order); }
    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) { TimSort.sort(a, from, checkRange(a.length, from, to), order); }
    public static void sort(int[] a) { ArrayOps.sort(a, 0, a.length); }
    public static void sort(long[] a) { ArrayOps.sort(a, 0, a.length); }
    public static void sort(double[] a) { ArrayOps.sort(a, 0, a.length); }
    public static void sort(float[] a) { ArrayOps.sort(a, 0, a.length); }
    public static void sort(short[] a) { ArrayOps.sort(a, 0, a.length); }
    public static void sort(char[] a) { ArrayOps.sort(a, 0, a.length); }
    public static void sort(byte[] a) { ArrayOps.sort(a, 0, a.length); }

    public static void sort(int[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }
    public static void sort(long[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }
    public static void sort(double[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }
    public static void sort(float[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }
    public static void sort(short[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }
    public static void sort(char[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }
    public static void sort(byte[] a, int from, int to) { ArrayOps.sort(a, from, checkRange(a.length, from, to)); }

    public static <T extends Comparable<? super T>> void parallelSort(T[] a) { sort(a); }
    public static <T> void parallelSort(T[] a, Comparator<? super T> order) { sort(a, order); }
    public static void parallelSort(int[] a) { sort(a); }
    public static void parallelSort(long[] a) { sort(a); }
    public static void parallelSort(double[] a) { sort(a); }
    public static void parallelSort(float[] a) { sort(a); }
    public static void parallelSort(short[] a) { sort(a); }
    public static void parallelSort(char[] a) { sort(a); }
    public static void parallelSort(byte[] a) { sort(a); }
    public static <T extends Comparable<? super T>> void parallelSort(T[] a, int from, int to) { sort(a, from, to); }
    public static <T> void parallelSort(T[] a, int from, int to, Comparator<? super T> order) { sort(a, from, to, order); }
    public static void parallelSort(int[] a, int from, int to) { sort(a, from, to); }
    public static void parallelSort(long[] a, int from, int to) { sort(a, from, to); }
    public static void parallelSort(double[] a, int from, int to) { sort(a, from, to); }
    public static void parallelSort(float[] a, int from, int to) { sort(a, from, to); }
    public static void parallelSort(short[] a, int from, int to) { sort(a, from, to); }
    public static void parallelSort(char[] a, int from, int to) { sort(a, from, to); }
    public static void parallelSort(byte[] a, int from, int to) { sort(a, from, to); }

    public static int binarySearch(Object[] a, Object key) { return Bisection.search(a, 0, a.length, key, null); }
    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) { return Bisection.search(a, 0, a.length, key, order); }
    public static int binarySearch(Object[] a, int from, int to, Object key) { return Bisection.search(a, from, checkRange(a.length, from, to), key, null); }
    public static int binarySearch(int[] a, int key) { return Bisection.search(a, 0, a.length, key); }
    public static int binarySearch(int[] a, int from, int to, int key) { return Bisection.search(a, from, checkRange(a.length, from, to), key); }
    public static int binarySearch(long[] a, long key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(long[] a, int from, int to, long key) { return Bisection.search(from, checkRange(a.length, from, to), i -> Long.compare(a[i], key)); }
    public static int binarySearch(double[] a, double key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(double[] a, int from, int to, double key) { return Bisection.search(from, checkRange(a.length, from, to), i -> Double.compare(a[i], key)); }
    public static int binarySearch(float[] a, float key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(float[] a, int from, int to, float key) { return Bisection.search(from, checkRange(a.length, from, to), i -> Float.compare(a[i], key)); }
    public static int binarySearch(short[] a, short key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(short[] a, int from, int to, short key) { return Bisection.search(from, checkRange(a.length, from, to), i -> Short.compare(a[i], key)); }
    public static int binarySearch(char[] a, char key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(char[] a, int from, int to, char key) { return Bisection.search(from, checkRange(a.length, from, to), i -> Character.compare(a[i], key)); }
    public static int binarySearch(byte[] a, byte key) { return binarySearch(a, 0, a.length, key); }
    public static int binarySearch(byte[] a, int from, int to, byte key) { return Bisection.search(from, checkRange(a.length, from, to), i -> Byte.compare(a[i], key)); }

    public static boolean equals(Object[] a, Object[] b) { return DeepArrays.equal(a, b, false); }
    public static boolean deepEquals(Object[] a, Object[] b) { return DeepArrays.equal(a, b, true); }
    public static boolean equals(int[] a, int[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(long[] a, long[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(double[] a, double[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(float[] a, float[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(short[] a, short[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(char[] a, char[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(byte[] a, byte[] b) { return DeepArrays.samePrimitives(a, b); }
    public static boolean equals(boolean[] a, boolean[] b) { return DeepArrays.samePrimitives(a, b); }

    public static int hashCode(Object[] a) { return DeepArrays.hash(a, false); }
    public static int deepHashCode(Object[] a) { return DeepArrays.hash(a, true); }
    public static int hashCode(int[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(long[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(double[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(float[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(short[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(char[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(byte[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }
    public static int hashCode(boolean[] a) { return a == null ? 0 : ArrayOps.hashCode(a); }

    public static String toString(Object[] a) { return DeepArrays.describe(a, false); }
    public static String deepToString(Object[] a) { return DeepArrays.describe(a, true); }
    public static String toString(int[] a) { return DeepArrays.describe(a, false); }
    public static String toString(long[] a) { return DeepArrays.describe(a, false); }
    public static String toString(double[] a) { return DeepArrays.describe(a, false); }
    public static String toString(float[] a) { return DeepArrays.describe(a, false); }
    public static String toString(short[] a) { return DeepArrays.describe(a, false); }
    public static String toString(char[] a) { return DeepArrays.describe(a, false); }
    public static String toString(byte[] a) { return DeepArrays.describe(a, false); }
    public static String toString(boolean[] a) { return DeepArrays.describe(a, false); }

    public static <T> void setAll(T[] a, IntFunction<? extends T> maker) { for (int i = 0; i < a.length; i++) a[i] = maker.apply(i); }
    public static void setAll(int[] a, IntUnaryOperator maker) { for (int i = 0; i < a.length; i++) a[i] = maker.applyAsInt(i); }
    public static void setAll(long[] a, IntToLongFunction maker) { for (int i = 0; i < a.length; i++) a[i] = maker.applyAsLong(i); }
    public static void setAll(double[] a, IntToDoubleFunction maker) { for (int i = 0; i < a.length; i++) a[i] = maker.applyAsDouble(i); }

    public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }
    public static IntStream stream(int[] array) { return stream(array, 0, array.length); }
    public static LongStream stream(long[] array) { return stream(array, 0, array.length); }
    public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }

    public static void parallelSetAll(int[] a, IntUnaryOperator maker) { setAll(a, maker); }
    public static void parallelSetAll(long[] a, IntToLongFunction maker) { setAll(a, maker); }
    public static void parallelSetAll(double[] a, IntToDoubleFunction maker) { setAll(a, maker); }

    public static <T> int binarySearch(T[] a, int from, int to, T key, Comparator<? super T> order) { return Bisection.search(a, from, checkRange(a.length, from, to), key, order); }

    public static <T> void parallelSetAll(T[] a, IntFunction<? extends T> maker) { Arrays.<T>setAll(a, maker); }

    public static <T> Stream<T> stream(T[] a, int from, int to) { return StreamSupport.stream(spliterator(a, from, to), false); }
    public static <T> Spliterator<T> spliterator(T[] a) { return spliterator(a, 0, a.length); }
    public static <T> Spliterator<T> spliterator(T[] a, int from, int to) { return Spliterators.spliterator(a, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE); }
    public static IntStream stream(int[] a, int from, int to) { return StreamSupport.intStream(spliterator(a, from, to), false); }
    public static Spliterator.OfInt spliterator(int[] a) { return spliterator(a, 0, a.length); }
    public static Spliterator.OfInt spliterator(int[] a, int from, int to) { return Spliterators.spliterator(a, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE); }
    public static LongStream stream(long[] a, int from, int to) { return StreamSupport.longStream(spliterator(a, from, to), false); }
    public static Spliterator.OfLong spliterator(long[] a) { return spliterator(a, 0, a.length); }
    public static Spliterator.OfLong spliterator(long[] a, int from, int to) { return Spliterators.spliterator(a, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE); }
    public static DoubleStream stream(double[] a, int from, int to) { return StreamSupport.doubleStream(spliterator(a, from, to), false); }
    public static Spliterator.OfDouble spliterator(double[] a) { return spliterator(a, 0, a.length); }
    public static Spliterator.OfDouble spliterator(double[] a, int from, int to) { return Spliterators.spliterator(a, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE); }

    public static <T, U> T[] copyOfRange(U[] a, int from, int to, Class<? extends T[]> type) { return (T[]) copy(a, from, a.length, Array.newInstance(type.getComponentType(), width(from, to)), to - from); }

    public static int mismatch(int[] a, int[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(int[] a, int i, int m, int[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(int[] a, int i, int m, int[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(int[] a, int[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(int[] a, int i, int m, int[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }
    public static int compareUnsigned(int[] a, int[] b) { return ArrayRanges.compare(a, b, null, true); }
    public static int compareUnsigned(int[] a, int i, int m, int[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, true); }

    public static int mismatch(long[] a, long[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(long[] a, int i, int m, long[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(long[] a, int i, int m, long[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(long[] a, long[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(long[] a, int i, int m, long[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }
    public static int compareUnsigned(long[] a, long[] b) { return ArrayRanges.compare(a, b, null, true); }
    public static int compareUnsigned(long[] a, int i, int m, long[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, true); }

    public static int mismatch(double[] a, double[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(double[] a, int i, int m, double[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(double[] a, int i, int m, double[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(double[] a, double[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(double[] a, int i, int m, double[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }

    public static int mismatch(float[] a, float[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(float[] a, int i, int m, float[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(float[] a, int i, int m, float[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(float[] a, float[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(float[] a, int i, int m, float[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }

    public static int mismatch(short[] a, short[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(short[] a, int i, int m, short[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(short[] a, int i, int m, short[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(short[] a, short[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(short[] a, int i, int m, short[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }
    public static int compareUnsigned(short[] a, short[] b) { return ArrayRanges.compare(a, b, null, true); }
    public static int compareUnsigned(short[] a, int i, int m, short[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, true); }

    public static int mismatch(char[] a, char[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(char[] a, int i, int m, char[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(char[] a, int i, int m, char[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(char[] a, char[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(char[] a, int i, int m, char[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }

    public static int mismatch(byte[] a, byte[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(byte[] a, int i, int m, byte[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(byte[] a, int i, int m, byte[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(byte[] a, byte[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(byte[] a, int i, int m, byte[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }
    public static int compareUnsigned(byte[] a, byte[] b) { return ArrayRanges.compare(a, b, null, true); }
    public static int compareUnsigned(byte[] a, int i, int m, byte[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, true); }

    public static int mismatch(boolean[] a, boolean[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(boolean[] a, int i, int m, boolean[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(boolean[] a, int i, int m, boolean[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }
    public static int compare(boolean[] a, boolean[] b) { return ArrayRanges.compare(a, b, null, false); }
    public static int compare(boolean[] a, int i, int m, boolean[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, null, false); }

    public static int mismatch(Object[] a, Object[] b) { return mismatch(a, 0, a.length, b, 0, b.length); }
    public static int mismatch(Object[] a, int i, int m, Object[] b, int j, int n) { return ArrayRanges.mismatch(a, i, m, b, j, n, null); }
    public static boolean equals(Object[] a, int i, int m, Object[] b, int j, int n) { return mismatch(a, i, m, b, j, n) < 0; }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) { return ArrayRanges.compare(a, b, ArrayRanges::natural, false); }
    public static <T extends Comparable<? super T>> int compare(T[] a, int i, int m, T[] b, int j, int n) { return ArrayRanges.compare(a, i, m, b, j, n, ArrayRanges::natural, false); }
    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) { return ArrayRanges.compare(a, b, Objects.requireNonNull(order), false); }
    public static <T> int compare(T[] a, int i, int m, T[] b, int j, int n, Comparator<? super T> order) { return ArrayRanges.compare(a, i, m, b, j, n, Objects.requireNonNull(order), false); }
    public static <T> int mismatch(T[] a, T[] b, Comparator<? super T> order) { return mismatch(a, 0, a.length, b, 0, b.length, order); }
    public static <T> int mismatch(T[] a, int i, int m, T[] b, int j, int n, Comparator<? super T> order) { return ArrayRanges.mismatch(a, i, m, b, j, n, Objects.requireNonNull(order)); }
    public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> order) { return a == b || a != null && b != null && a.length == b.length && mismatch(a, b, order) < 0; }
    public static <T> boolean equals(T[] a, int i, int m, T[] b, int j, int n, Comparator<? super T> order) { return mismatch(a, i, m, b, j, n, order) < 0; }

    public static <T> void parallelPrefix(T[] a, java.util.function.BinaryOperator<T> op) { parallelPrefix(a, 0, a.length, op); }
    public static <T> void parallelPrefix(T[] a, int from, int to, java.util.function.BinaryOperator<T> op) { for (checkRange(a.length, from, to); ++from < to; ) a[from] = op.apply(a[from - 1], a[from]); }
    public static void parallelPrefix(int[] a, java.util.function.IntBinaryOperator op) { parallelPrefix(a, 0, a.length, op); }
    public static void parallelPrefix(int[] a, int from, int to, java.util.function.IntBinaryOperator op) { for (checkRange(a.length, from, to); ++from < to; ) a[from] = op.applyAsInt(a[from - 1], a[from]); }
    public static void parallelPrefix(long[] a, java.util.function.LongBinaryOperator op) { parallelPrefix(a, 0, a.length, op); }
    public static void parallelPrefix(long[] a, int from, int to, java.util.function.LongBinaryOperator op) { for (checkRange(a.length, from, to); ++from < to; ) a[from] = op.applyAsLong(a[from - 1], a[from]); }
    public static void parallelPrefix(double[] a, java.util.function.DoubleBinaryOperator op) { parallelPrefix(a, 0, a.length, op); }
    public static void parallelPrefix(double[] a, int from, int to, java.util.function.DoubleBinaryOperator op) { for (checkRange(a.length, from, to); ++from < to; ) a[from] = op.applyAsDouble(a[from - 1], a[from]); }
}
