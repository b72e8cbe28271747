//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.lang.ref.WeakReference;
import java.util.WeakHashMap;

/** Churns weak references and a WeakHashMap, keeping one key in a thousand. */
public class Weak {
    public static void main(String[] args) {
        WeakHashMap<Object, Integer> map = new WeakHashMap<>();
        Object[] kept = new Object[1000];
        long checksum = 0;
        for (int i = 0; i < 1000000; i++) {
            Object key = new Object();
            map.put(key, i);
            if (new WeakReference<>(key).get() == key && i % 1000 == 0) {
                kept[i / 1000] = key;
            }
        }
        for (Object key : kept) {
            checksum += map.get(key);
        }
        System.out.println("checksum " + checksum);
    }
}
