import java.util.*;

public class RecentlyUsed {
    static class Cache<K, V> extends LinkedHashMap<K, V> {
        private final int capacity;

        Cache(int capacity) {
            super(16, 0.75f, true);
            this.capacity = capacity;
        }

        @Override
        protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
            if (size() > capacity) System.out.println("evicting " + eldest);
            return size() > capacity;
        }
    }

    public static void main(String[] args) {
        Cache<String, Integer> cache = new Cache<>(3);
        for (String page : "home cart home help about cart".split(" ")) cache.merge(page, 1, Integer::sum);
        System.out.println(cache + " first=" + cache.firstEntry() + " newest first=" + cache.sequencedKeySet().reversed());
        SequencedSet<String> history = new LinkedHashSet<>(cache.keySet());
        history.addFirst("cart");
        System.out.println(history + " " + history.removeLast());
        try {
            for (String key : cache.keySet()) cache.get(key);
        } catch (ConcurrentModificationException e) {
            System.out.println("Reading reorders it: " + e);
        }
        Collections.unmodifiableSequencedMap(cache).pollFirstEntry();
    }
}
