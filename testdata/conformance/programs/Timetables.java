import java.util.*;

/** Tries random timetables, and keeps the few with the fewest clashes. */
public class Timetables {
    static class Plan implements Comparable<Plan> {
        final int[][] rooms = new int[20][40];
        int clashes;

        public int compareTo(Plan other) { return other.clashes - clashes; }
    }

    public static void main(String[] args) {
        Random random = new Random(41);
        PriorityQueue<Plan> best = new PriorityQueue<>();
        for (int attempt = 0; attempt < 30000; attempt++) {
            Plan plan = new Plan();
            for (int lesson = 0; lesson < 120; lesson++) {
                if (plan.rooms[random.nextInt(20)][random.nextInt(40)]++ > 0) plan.clashes++;
            }
            best.add(plan);
            if (best.size() > 2500) best.poll();
        }
        System.out.println("the worst kept plan has " + best.peek().clashes + " clashes");
    }
}
