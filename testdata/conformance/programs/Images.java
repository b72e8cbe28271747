import java.util.LinkedHashMap;
import java.util.Map;

/** Decodes images into a cache of limited size. Arguments: images, cache entries. */
public class Images {
    public static void main(String[] args) {
        final int limit = Integer.parseInt(args[1]);
        Map<Integer, int[]> cache = new LinkedHashMap<Integer, int[]>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Integer, int[]> eldest) {
                return size() > limit;
            }
        };
        int hits = 0;
        for (int i = 0; i < Integer.parseInt(args[0]); i++) {
            int id = i * i % 37;
            if (cache.get(id) != null) {
                hits++;
            } else {
                cache.put(id, new int[(200 + 9 * id) * 300]);
            }
        }
        System.out.println("hits " + hits);
    }
}
