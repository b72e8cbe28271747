import java.util.*;

/** Replaces its whole dictionary now and then, while it answers queries. Arguments: reloads, entries. */
public class Reloading {
    static Map<Integer, char[]> dictionary;
    static char[] answer;

    public static void main(String[] args) throws InterruptedException {
        int entries = Integer.parseInt(args[1]);
        for (int r = Integer.parseInt(args[0]); r > 0; r--) {
            Map<Integer, char[]> fresh = new HashMap<>();
            for (int i = 0; i < entries; i++) fresh.put(i, new char[240]);
            dictionary = fresh;
            for (int i = 0; i < 3 * entries; i++) {
                answer = dictionary.get(i % entries).clone();
                if (i % 8000 == 0) Thread.sleep(3);
            }
        }
        System.out.println("entries " + dictionary.size());
    }
}
