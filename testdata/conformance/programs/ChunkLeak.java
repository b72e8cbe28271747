import java.util.*;

/** Leaks chunks until the heap is full. */
public class ChunkLeak {
    static byte[] scratch;

    public static void main(String[] args) throws Exception {
        int size = Integer.parseInt(args[0]) * 1024;
        List<byte[]> kept = new ArrayList<>();
        try {
            for (int i = 0; ; i++) {
                kept.add(new byte[size]);
                for (int j = 0; j < 3; j++) scratch = new byte[size];
                if (i % 16 == 0) Thread.sleep(2);
            }
        } catch (OutOfMemoryError e) {
            kept = null;
            System.out.println("out of memory");
        }
    }
}
