import java.util.*;
import java.util.concurrent.*;
import java.util.stream.StreamSupport;

public class ForkJoin {
    static class Sum extends RecursiveTask<Long> {
        final int from, to;

        Sum(int from, int to) {
            this.from = from;
            this.to = to;
        }

        protected Long compute() {
            if (to - from == 1) return 100L / from;
            Sum left = new Sum(from, (from + to) / 2), right = new Sum((from + to) / 2, to);
            left.fork();
            return right.compute() + left.join();
        }
    }

    static class Fill extends RecursiveAction {
        final List<Integer> part;

        Fill(List<Integer> part) { this.part = part; }

        protected void compute() {
            int half = part.size() / 2;
            if (half == 0) part.set(0, part.get(0) * 2);
            else invokeAll(new Fill(part.subList(0, half)), new Fill(part.subList(half, part.size())));
        }
    }

    public static void main(String[] args) throws Exception {
        ForkJoinPool pool = new ForkJoinPool(3);
        System.out.println(pool.invoke(new Sum(1, 40)) + " " + new Sum(1, 9).invoke() + " " + pool.submit(() -> "done").join());
        try {
            pool.invoke(new Sum(0, 8));
        } catch (ArithmeticException e) {
            System.out.println("failed");
        }
        List<Integer> numbers = Arrays.asList(1, 2, 3, 4, 5);
        ForkJoinPool.commonPool().invoke(new Fill(numbers));
        Iterable<Integer> plain = numbers::iterator;
        System.out.println(StreamSupport.stream(plain.spliterator(), false).skip(1).toList());
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));
    }
}
