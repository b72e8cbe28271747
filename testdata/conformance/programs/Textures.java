import java.util.*;

/** Loads the textures of one scene after another, and collects between them. Arguments: scenes, textures. */
public class Textures {
    public static void main(String[] args) throws InterruptedException {
        Map<Integer, int[]> loaded = new TreeMap<>();
        for (int scene = Integer.parseInt(args[0]); scene > 0; scene--) {
            for (int i = Integer.parseInt(args[1]); i > 0; i--) {
                loaded.put(i, new int[64 * 64 << i % 5]);
                if (i % 40 == 0) Thread.sleep(2);
            }
            System.out.println("loaded " + loaded.size());
            loaded.clear();
            System.gc();
        }
    }
}
