import java.util.ArrayList;
import java.util.List;

/** The leak of the articles: a static list that only grows, beside garbage that dies at once. */
public class StaticLeak {
    private static final List<byte[]> RETAINED = new ArrayList<>();
    static byte[] scratch;

    public static void main(String[] args) {
        for (int round = 1; round <= 100; round++) {
            for (int i = 0; i < 20; i++) scratch = new byte[64 * 1024];
            RETAINED.add(new byte[256 * 1024]);
            if (round % 25 == 0) System.out.printf("round %d holds %d blocks%n", round, RETAINED.size());
        }
    }
}
