import java.util.HashMap;
import java.util.Map;

/** A map that is rebuilt while the old one still serves requests. Arguments: reloads, entries, requests between two. */
public class Catalogue {
    static Object response;

    public static void main(String[] args) throws InterruptedException {
        int reloads = Integer.parseInt(args[0]), entries = Integer.parseInt(args[1]), requests = Integer.parseInt(args[2]);
        Map<Integer, long[]> current = new HashMap<Integer, long[]>();
        for (int reload = 0; reload < reloads; reload++) {
            Map<Integer, long[]> next = new HashMap<Integer, long[]>();
            for (int key = 0; key < entries; key++) {
                next.put(key, new long[20 + key % 30]);
                if (key % 3000 == 0) {
                    Thread.sleep(10);
                }
            }
            current = next;
            for (int request = 0; request < requests; request++) {
                response = new byte[8 * current.get(request % entries).length * 10];
                if (request % 500 == 0) {
                    Thread.sleep(8);
                }
            }
        }
        System.out.println("entries " + current.size());
    }
}
