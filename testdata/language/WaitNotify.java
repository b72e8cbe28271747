import java.util.*;

public class WaitNotify {
    static final Queue<Integer> queue = new LinkedList<>();

    public static void main(String[] args) throws InterruptedException {
        Thread producer = new Thread() {
            @Override public void run() {
                try {
                    for (int i = 1; i <= 10; i++) {
                        synchronized (queue) {
                            while (queue.size() == 2) queue.wait();
                            queue.add(i);
                            queue.notifyAll();
                        }
                    }
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            }
        };
        producer.start();
        for (int i = 0; i < 10; i++) {
            synchronized (queue) {
                while (queue.isEmpty()) queue.wait();
                System.out.print(queue.remove() + " ");
                queue.notifyAll();
            }
        }
        try {
            queue.notify();
        } catch (IllegalMonitorStateException e) {
            System.out.println(e);
        }
    }
}
