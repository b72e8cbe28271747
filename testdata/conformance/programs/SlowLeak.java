import java.util.ArrayList;
import java.util.List;

/** Keeps one request in so many until the heap is full. Arguments: KB of a request, how many for each that is kept, requests between naps. */
public class SlowLeak {
    static Object latest;

    public static void main(String[] args) throws InterruptedException {
        int bytes = Integer.parseInt(args[0]) * 1024, every = Integer.parseInt(args[1]), burst = Integer.parseInt(args[2]);
        List<Object> kept = new ArrayList<Object>();
        for (int i = 0; ; i++) {
            latest = new byte[bytes];
            if (i % every == 0) {
                kept.add(latest);
            }
            if (i % burst == 0) {
                Thread.sleep(10);
            }
        }
    }
}
