import java.util.Arrays;

/** Doubles one array until it no longer fits. */
public class Doubling {
    public static void main(String[] args) {
        int[] values = new int[3000];
        try {
            while (true) {
                values = Arrays.copyOf(values, values.length * 2);
            }
        } catch (OutOfMemoryError e) {
            System.out.println("stopped at " + values.length + ": " + e.getMessage());
        }
    }
}
