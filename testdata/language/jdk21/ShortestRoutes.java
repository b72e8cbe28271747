import java.util.*;

public class ShortestRoutes {
    record Edge(String to, int km) {}
    record Visit(String town, int km) implements Comparable<Visit> {
        public int compareTo(Visit other) { return Integer.compare(km, other.km); }
    }

    public static void main(String[] args) {
        Map<String, List<Edge>> roads = new HashMap<>();
        for (String road : "A-B:7 A-C:9 A-F:14 B-C:10 B-D:15 C-D:11 C-F:2 D-E:6 E-F:9".split(" ")) {
            String[] p = road.split("[-:]");
            roads.computeIfAbsent(p[0], k -> new ArrayList<>()).add(new Edge(p[1], Integer.parseInt(p[2])));
            roads.computeIfAbsent(p[1], k -> new ArrayList<>()).add(new Edge(p[0], Integer.parseInt(p[2])));
        }
        Map<String, Integer> best = new TreeMap<>(Map.of("A", 0));
        Map<String, String> previous = new HashMap<>();
        PriorityQueue<Visit> queue = new PriorityQueue<>(List.of(new Visit("A", 0)));
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            for (Edge edge : roads.get(visit.town())) {
                int km = visit.km() + edge.km();
                if (km < best.getOrDefault(edge.to(), Integer.MAX_VALUE)) {
                    best.put(edge.to(), km);
                    previous.put(edge.to(), visit.town());
                    queue.add(new Visit(edge.to(), km));
                }
            }
            System.out.println(visit + " " + queue);
        }
        best.forEach((town, km) -> {
            Deque<String> path = new ArrayDeque<>();
            for (String at = town; at != null; at = previous.get(at)) path.push(at);
            System.out.println(String.join(" -> ", path) + " = " + km);
        });
    }
}
