import java.util.*;

/** Serves pages through a cache that drops the one used longest ago. */
public class PageCache {
    static class Cache extends LinkedHashMap<String, byte[]> {
        Cache() { super(16, 0.75f, true); }

        @Override
        protected boolean removeEldestEntry(Map.Entry<String, byte[]> eldest) { return size() > 900; }
    }

    public static void main(String[] args) {
        Cache cache = new Cache();
        Random random = new Random(21);
        int hits = 0;
        for (int request = 0; request < 16000; request++) {
            String path = "/articles/" + random.nextInt(2500) + ".html";
            if (cache.get(path) != null) hits++;
            else cache.put(path, new byte[6000 + random.nextInt(8000)]);
        }
        System.out.println(String.format("hits %d, %.1f%% of all", hits, hits / 160.0));
    }
}
