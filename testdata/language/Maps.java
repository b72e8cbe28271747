import java.util.*;

public class Maps {
    public static void main(String[] args) {
        String[] words = "the heap holds the objects and the stack holds frames of every running thread in a program".split(" ");
        for (Map<String, Integer> map : List.<Map<String, Integer>>of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>(), new Hashtable<>())) {
            for (String word : words) map.merge(word, 1, Integer::sum);
            map.entrySet().removeIf(e -> e.getKey().length() < 3);
            System.out.println(map + " " + map.getOrDefault("none", -1));
        }
        Map<Integer, String> recent = new LinkedHashMap<>(4, 0.75f, true) {
            @Override protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) { return size() > 2; }
        };
        for (int key : new int[] {1, 2, 1, 3}) recent.put(key, "v" + key);
        System.out.println(recent);
    }
}
