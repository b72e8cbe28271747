import java.util.*;

/** Forgets to close one connection in three, until memory runs out. Argument: bytes of a buffer. */
public class Unclosed {
    static final Set<byte[]> OPEN = new HashSet<>();

    public static void main(String[] args) throws InterruptedException {
        try {
            for (int i = 1; ; i++) {
                byte[] buffer = new byte[Integer.parseInt(args[0])];
                OPEN.add(buffer);
                if (i % 3 != 0) OPEN.remove(buffer);
                if (i % 200 == 0) Thread.sleep(3);
            }
        } catch (OutOfMemoryError e) {
            OPEN.clear();
            System.out.println("ran out");
        }
    }
}
