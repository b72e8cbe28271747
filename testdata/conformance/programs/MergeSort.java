import java.util.Arrays;
import java.util.Random;

/** Sorts by merging, with a new array at every step. Argument: length. */
public class MergeSort {
    static long[] sort(long[] values) {
        if (values.length < 2) {
            return values;
        }
        long[] left = sort(Arrays.copyOfRange(values, 0, values.length / 2));
        long[] right = sort(Arrays.copyOfRange(values, values.length / 2, values.length));
        long[] merged = new long[values.length];
        for (int i = 0, l = 0, r = 0; i < merged.length; i++) {
            merged[i] = r == right.length || l < left.length && left[l] < right[r] ? left[l++] : right[r++];
        }
        return merged;
    }

    public static void main(String[] args) {
        long[] values = new long[Integer.parseInt(args[0])];
        Random random = new Random(3);
        for (int i = 0; i < values.length; i++) {
            values[i] = random.nextInt(1000000);
        }
        System.out.println("least " + sort(values)[0] + " of " + values.length);
    }
}
