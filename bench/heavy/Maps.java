//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.HashMap;
import java.util.Map;

/** Puts, gets and removes boxed keys in a HashMap that stays at about 100,000 entries. */
public class Maps {
    public static void main(String[] args) {
        Map<Integer, int[]> map = new HashMap<>();
        int seed = 1;
        long checksum = 0;
        for (int i = 0; i < 3000000; i++) {
            seed = seed * 1103515245 + 12345;
            int key = (seed >>> 8) % 200000;
            int[] found = map.get(key);
            if (found == null) {
                map.put(key, new int[] {i});
            } else {
                checksum += found[0];
                map.remove(key);
            }
        }
        System.out.println("checksum " + (checksum + map.size()));
    }
}
