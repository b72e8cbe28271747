import java.util.*;

/** Searches a new random graph again and again. */
public class Routes {
    public static void main(String[] args) {
        Random random = new Random(4);
        List<int[]> results = new ArrayList<>();
        for (int map = 0; map < 30; map++) {
            int[][] roads = new int[8000][];
            for (int town = 0; town < roads.length; town++) roads[town] = new int[20 + town % 90];
            for (int[] from : roads) from[0] = random.nextInt(roads.length);
            int[] distance = new int[roads.length];
            Arrays.fill(distance, -1);
            for (int town = 0, steps = 0; distance[town] < 0; town = roads[town][0]) distance[town] = steps++;
            results.add(distance);
            if (map % 10 == 0) System.out.printf("map %d of %d%n", map, 30);
        }
    }
}
