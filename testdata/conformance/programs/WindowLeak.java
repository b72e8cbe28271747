import java.util.ArrayList;
import java.util.List;

/** Each window registers a listener that is never removed. */
public class WindowLeak {
    static final List<Object> REGISTERED = new ArrayList<>();
    static Object painted;

    public static void main(String[] args) throws InterruptedException {
        int windows = Integer.parseInt(args[0]), kilobytes = Integer.parseInt(args[1]);
        for (int window = 0; window < windows; window++) {
            REGISTERED.add(new byte[kilobytes << 10]);
            for (int i = 0; i < 40; i++) painted = new int[4000];
            Thread.sleep(2);
        }
        System.out.println("listeners: " + REGISTERED.size());
    }
}
