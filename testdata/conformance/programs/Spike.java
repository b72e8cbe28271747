import java.util.*;

/** Serves a steady load, with one spike of waiting work. Arguments: seconds, megabytes of the spike. */
public class Spike {
    static Object reply;

    public static void main(String[] args) throws InterruptedException {
        int seconds = Integer.parseInt(args[0]);
        Deque<int[]> waiting = new ArrayDeque<>();
        for (int s = 0; s < seconds; s++) {
            for (int i = 0; i < 1000; i++) reply = new int[1000];
            if (s == seconds / 3) {
                for (int i = Integer.parseInt(args[1]) * 256; i > 0; i--) waiting.add(new int[1020]);
            }
            for (int i = 0; i < 300; i++) waiting.poll();
            Thread.sleep(3);
        }
        System.out.println("waiting " + waiting.size());
    }
}
