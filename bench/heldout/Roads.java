//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;

/** Finds shortest routes from several depots across a random road network. */
public class Roads {
    record Road(int to, int length) {}

    record Visit(int town, int distance) implements Comparable<Visit> {
        @Override
        public int compareTo(Visit other) {
            return Integer.compare(distance, other.distance);
        }
    }

    static int[] distances(List<List<Road>> network, int depot) {
        int[] best = new int[network.size()];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[depot] = 0;
        PriorityQueue<Visit> queue = new PriorityQueue<>();
        queue.add(new Visit(depot, 0));
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            if (visit.distance() > best[visit.town()]) {
                continue;
            }
            for (Road road : network.get(visit.town())) {
                int distance = visit.distance() + road.length();
                if (distance < best[road.to()]) {
                    best[road.to()] = distance;
                    queue.add(new Visit(road.to(), distance));
                }
            }
        }
        return best;
    }

    public static void main(String[] args) {
        int towns = 10_000;
        Random random = new Random(8);
        List<List<Road>> network = new ArrayList<>();
        for (int town = 0; town < towns; town++) {
            network.add(new ArrayList<>());
        }
        for (int town = 0; town < towns; town++) {
            for (int i = 0; i < 3; i++) {
                int other = (town + 1 + (i == 0 ? 0 : random.nextInt(200))) % towns;
                int length = 1 + random.nextInt(90);
                network.get(town).add(new Road(other, length));
                network.get(other).add(new Road(town, length));
            }
        }
        long total = 0;
        int farthest = 0;
        for (int depot = 0; depot < towns; depot += 280) {
            for (int distance : distances(network, depot)) {
                total += distance;
                farthest = Math.max(farthest, distance);
            }
        }
        System.out.println("towns " + towns);
        System.out.println("total distance " + total);
        System.out.println("farthest " + farthest);
    }
}
