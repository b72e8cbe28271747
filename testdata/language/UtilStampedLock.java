import java.util.*;
import java.util.concurrent.locks.*;
public class UtilStampedLock<K, V> {
    private final StampedLock lock = new StampedLock();
    private final Map<K, V> map;
    UtilStampedLock(int cap) { map = new LinkedHashMap<>(16, .75f, true) { @Override protected boolean removeEldestEntry(Map.Entry<K, V> e) { return size() > cap; } }; }
    V get(K k) { long s = lock.writeLock(); try { return map.get(k); } finally { lock.unlockWrite(s); } }
    void put(K k, V v) { long s = lock.writeLock(); try { map.put(k, v); } finally { lock.unlockWrite(s); } }
    int size() { long s = lock.tryOptimisticRead(); int n = map.size(); if (!lock.validate(s)) { s = lock.readLock(); try { n = map.size(); } finally { lock.unlockRead(s); } } return n; }
    public static void main(String[] a) {
        UtilStampedLock<Integer, byte[]> c = new UtilStampedLock<>(10);
        Random r = new Random(42); int hits = 0;
        for (int i = 0; i < 2000; i++) { int k = r.nextInt(30); if (c.get(k) != null) hits++; else c.put(k, new byte[100_000]); }
        System.out.println(hits + " " + c.size() + " " + c.map.keySet());
    }
}
