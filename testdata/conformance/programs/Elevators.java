import java.util.*;

/** Queues riders on each floor, and records a trace of every hundredth trip. */
public class Elevators {
    static class Rider {
        final int since;
        final float[] route;

        Rider(int since, int floors) {
            this.since = since;
            route = new float[20 * floors];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        List<Queue<Rider>> floors = new ArrayList<>();
        for (int i = 0; i < 30; i++) floors.add(new LinkedList<>());
        List<float[]> traces = new ArrayList<>();
        long waited = 0;
        int trips = 0;
        for (int second = 0; second < 20000; second++) {
            for (int i = 0; i < 5; i++) floors.get(random.nextInt(30)).add(new Rider(second, 1 + random.nextInt(29)));
            if (second % 20 != 0) continue;
            for (Queue<Rider> queue = floors.get(second / 20 % 30); !queue.isEmpty(); trips++) {
                Rider rider = queue.remove();
                waited += second - rider.since;
                if (trips % 100 == 0) traces.add(rider.route);
            }
        }
        System.out.println("trips " + trips + ", mean wait " + waited / trips + ", traces " + traces.size());
    }
}
