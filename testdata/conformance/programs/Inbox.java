import java.util.ArrayDeque;

/** A queue of messages that fills in bursts and is drained more slowly. Arguments: bursts, messages in each, bytes, backlog. */
public class Inbox {
    public static void main(String[] args) throws InterruptedException {
        int bursts = Integer.parseInt(args[0]), messages = Integer.parseInt(args[1]);
        int bytes = Integer.parseInt(args[2]), backlog = Integer.parseInt(args[3]);
        ArrayDeque<byte[]> queue = new ArrayDeque<byte[]>();
        long handled = 0;
        for (int burst = 0; burst < bursts; burst++) {
            for (int i = 0; i < messages; i++) {
                queue.add(new byte[bytes + i % 7 * 40]);
            }
            while (queue.size() > backlog) {
                handled += queue.poll().length;
            }
            Thread.sleep(10);
        }
        System.out.println("handled " + handled);
    }
}
