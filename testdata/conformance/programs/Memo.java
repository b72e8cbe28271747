import java.util.*;

/** Remembers every result that it has worked out. Argument: results. */
public class Memo {
    static double[] working;

    public static void main(String[] args) throws InterruptedException {
        Map<Long, double[]> memo = new LinkedHashMap<>();
        for (long n = Integer.parseInt(args[0]); n > 0; n--) {
            for (int i = 0; i < 3; i++) working = new double[256];
            memo.put(n, Arrays.copyOf(working, 128));
            if (n % 800 == 0) Thread.sleep(3);
        }
        System.out.println("results " + memo.size());
    }
}
