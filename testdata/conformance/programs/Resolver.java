import java.util.*;

/** Answers queries from a cache of the most recently used names. */
public class Resolver {
    static final Map<Long, byte[]> cache = new LinkedHashMap<Long, byte[]>(16, 0.75f, true) {
        protected boolean removeEldestEntry(Map.Entry<Long, byte[]> eldest) { return size() > 2500; }
    };

    public static void main(String[] args) {
        Random random = new Random(53);
        int misses = 0;
        for (int query = 0; query < 70000; query++) {
            long name = random.nextInt(random.nextBoolean() ? 800 : 20000);
            if (cache.get(name) != null) continue;
            misses++;
            cache.put(name, new byte[1200 + random.nextInt(2400)]);
        }
        System.out.println("misses " + misses);
    }
}
