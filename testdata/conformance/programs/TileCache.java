import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;

/** A map viewer that keeps the tiles that it used last. */
public class TileCache {
    public static void main(String[] args) throws InterruptedException {
        int capacity = Integer.parseInt(args[0]), kilobytes = Integer.parseInt(args[1]), views = Integer.parseInt(args[2]);
        Map<Integer, byte[]> tiles = new LinkedHashMap<>(16, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, byte[]> eldest) { return size() > capacity; }
        };
        Random random = new Random(3);
        int misses = 0;
        for (int view = 0; view < views; view++) {
            for (int i = 0; i < 24; i++) {
                int key = random.nextInt(4 * capacity);
                if (tiles.get(key) == null) {
                    tiles.put(key, new byte[kilobytes << 10]);
                    misses++;
                }
            }
            Thread.sleep(2);
        }
        System.out.println("misses: " + misses);
    }
}
