//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** Simulates a supermarket's queues, event by event. */
public class Checkouts {
    record Customer(double arrived, int items) {}

    record Event(double time, Runnable action) {}

    static final Random random = new Random(5);
    static final PriorityQueue<Event> events = new PriorityQueue<>(Comparator.comparingDouble(Event::time));
    static final List<Deque<Customer>> lanes = new ArrayList<>();
    static double now, totalWait, longestWait;
    static int served;

    static void after(double delay, Runnable action) {
        events.add(new Event(now + delay, action));
    }

    static void arrive() {
        Deque<Customer> lane = Collections.min(lanes, Comparator.comparingInt(Deque::size));
        lane.addLast(new Customer(now, 1 + random.nextInt(40)));
        if (lane.size() == 1) {
            serve(lane);
        }
        after(random.nextDouble() * 25, Checkouts::arrive);
    }

    static void serve(Deque<Customer> lane) {
        Customer customer = lane.getFirst();
        totalWait += now - customer.arrived();
        longestWait = Math.max(longestWait, now - customer.arrived());
        after(30 + 3 * customer.items(), () -> {
            lane.removeFirst();
            served++;
            if (!lane.isEmpty()) {
                serve(lane);
            }
        });
    }

    public static void main(String[] args) {
        for (int i = 0; i < 8; i++) {
            lanes.add(new ArrayDeque<>());
        }
        arrive();
        while (served < 1000000) {
            Event next = events.remove();
            now = next.time();
            next.action().run();
        }
        System.out.printf("mean wait %.1f s, longest %.1f s%n", totalWait / served, longestWait);
    }
}
