import java.util.TreeMap;

/** Keeps a sliding range of keys in a sorted map. Arguments: keys, range. */
public class SearchTree {
    public static void main(String[] args) {
        TreeMap<Integer, long[]> map = new TreeMap<>();
        int range = Integer.parseInt(args[1]);
        for (int key = Integer.parseInt(args[0]); key > 0; key--) {
            map.put(key, new long[20]);
            map.remove(key + range);
        }
        System.out.println("size " + map.size());
    }
}
