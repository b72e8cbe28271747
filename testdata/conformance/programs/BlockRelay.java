import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;

/** One thread reads blocks, and another turns each into a result. */
public class BlockRelay {
    static volatile Object result;

    public static void main(String[] args) throws InterruptedException {
        int blocks = Integer.parseInt(args[0]), kilobytes = Integer.parseInt(args[1]);
        BlockingQueue<byte[]> queue = new ArrayBlockingQueue<>(32);
        Thread consumer = new Thread() {
            public void run() {
                try {
                    for (int i = 0; i < blocks; i++) result = new char[queue.take().length / 2];
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }
        };
        consumer.start();
        for (int i = 0; i < blocks; i++) {
            queue.put(new byte[kilobytes << 10]);
            if (i % 8 == 0) Thread.sleep(2);
        }
        consumer.join();
        System.out.println("blocks: " + blocks);
    }
}
