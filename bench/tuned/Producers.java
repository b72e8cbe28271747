//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** Three threads hand small arrays to a fourth. */
public class Producers {
    static final int EACH = 300000;

    public static void main(String[] args) throws InterruptedException {
        BlockingQueue<int[]> queue = new ArrayBlockingQueue<>(256);
        for (int p = 0; p < 3; p++) {
            new Thread(() -> {
                try {
                    for (int i = 0; i < EACH; i++) {
                        queue.put(new int[] {i});
                    }
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }).start();
        }
        long checksum = 0;
        for (int i = 0; i < 3 * EACH; i++) {
            checksum += queue.take()[0];
        }
        System.out.println("checksum " + checksum);
    }
}
