import java.util.HashMap;
import java.util.Map;

/** Builds Pascal's triangle modulo a prime, and remembers every tenth row. */
public class Pascal {
    public static void main(String[] args) {
        Map<Integer, long[]> rows = new HashMap<>();
        long[] row = {1};
        for (int n = 1; n <= 5200; n++) {
            long[] next = new long[n + 1];
            next[0] = next[n] = 1;
            for (int k = 1; k < n; k++) next[k] = (row[k - 1] + row[k]) % 1000003;
            row = next;
            if (n % 10 == 0) rows.put(n / 10, row);
        }
        System.out.println("rows " + rows.size() + ", middle " + row[row.length / 2]);
    }
}
