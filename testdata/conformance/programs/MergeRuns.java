import java.util.Arrays;
import java.util.Random;

/** Sorts by merging, with new arrays at every level. */
public class MergeRuns {
    static int[] sort(int[] values) {
        if (values.length <= 64) {
            Arrays.sort(values);
            return values;
        }
        int half = values.length / 2;
        int[] left = sort(Arrays.copyOfRange(values, 0, half)), right = sort(Arrays.copyOfRange(values, half, values.length));
        int[] merged = new int[values.length];
        for (int i = 0, l = 0, r = 0; i < merged.length; i++) {
            merged[i] = r == right.length || l < left.length && left[l] <= right[r] ? left[l++] : right[r++];
        }
        return merged;
    }

    public static void main(String[] args) {
        Random random = new Random(77);
        int[][] sorted = new int[24][];
        for (int run = 0; run < sorted.length; run++) {
            int[] values = new int[50000 + 1000 * run];
            for (int i = 0; i < values.length; i++) values[i] = random.nextInt();
            sorted[run] = sort(values);
        }
        System.out.println("sorted " + sorted.length + " runs");
    }
}
