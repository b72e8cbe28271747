import java.util.*;

/** Sieves ever larger ranges, and keeps the primes of the last few. */
public class Primes {
    static List<Integer> sieve(int limit) {
        boolean[] composite = new boolean[limit + 1];
        List<Integer> primes = new ArrayList<>();
        for (int n = 2; n <= limit; n++) {
            if (composite[n]) continue;
            primes.add(n);
            for (long multiple = (long) n * n; multiple <= limit; multiple += n) composite[(int) multiple] = true;
        }
        return primes;
    }

    public static void main(String[] args) {
        LinkedList<List<Integer>> recent = new LinkedList<>();
        for (int limit = 20000; limit <= 1000000; limit += 20000) {
            recent.add(sieve(limit));
            if (recent.size() > 6) recent.removeFirst();
        }
        System.out.println("primes " + recent.getLast().size());
    }
}
