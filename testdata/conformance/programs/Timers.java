import java.util.*;

/** Schedules events, each of which schedules another. Arguments: events, how many wait. */
public class Timers {
    static class Timer implements Comparable<Timer> {
        final long due;
        final byte[] context = new byte[600];

        Timer(long due) { this.due = due; }

        @Override
        public int compareTo(Timer other) { return Long.compare(due, other.due); }
    }

    public static void main(String[] args) {
        PriorityQueue<Timer> waiting = new PriorityQueue<>();
        Random random = new Random(17);
        for (int i = Integer.parseInt(args[1]); i > 0; i--) waiting.add(new Timer(random.nextInt(1000)));
        for (int i = Integer.parseInt(args[0]); i > 0; i--) waiting.add(new Timer(waiting.poll().due + random.nextInt(1000)));
        System.out.println("waiting " + waiting.size());
    }
}
