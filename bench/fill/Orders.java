import java.util.*;

/** Queues orders that nobody takes, until the heap is full. */
public class Orders {
    static class Order {
        final long number;
        final int[] quantities;
        final Date placed;

        Order(long number) {
            this.number = number;
            quantities = new int[1 + (int) (number % 7)];
            placed = new Date(number * 1000);
        }
    }

    public static void main(String[] args) {
        Deque<Order> waiting = new ArrayDeque<>();
        for (long number = 0; ; number++) waiting.add(new Order(number));
    }
}
