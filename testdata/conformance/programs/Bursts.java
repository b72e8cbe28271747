import java.nio.ByteBuffer;
import java.util.*;

/** Borrows buffers from a small pool, and makes new ones when it is empty. */
public class Bursts {
    public static void main(String[] args) {
        Deque<ByteBuffer> pool = new ArrayDeque<>();
        Random random = new Random(6);
        int made = 0;
        for (int burst = 0; burst < 100; burst++) {
            List<ByteBuffer> busy = new ArrayList<>();
            for (int n = 10 + random.nextInt(60); n > 0; n--) {
                if (pool.isEmpty()) made++;
                busy.add(pool.isEmpty() ? ByteBuffer.allocate(48 * 1024) : pool.pop());
            }
            for (ByteBuffer buffer : busy) if (pool.size() < 16) pool.push(buffer);
        }
        System.out.println("made " + made + " buffers");
    }
}
