import java.io.StringReader;
import java.lang.ref.WeakReference;

/** javac 8 gives each resource a second slot, which moves the block's variables up. */
public class ResourceSlots {
    static WeakReference<Object> probe;

    static void report() {
        System.gc();
        System.out.println(probe.get() != null ? "alive" : "collected");
    }

    public static void main(String[] args) {
        try (StringReader reader = new StringReader("")) {
            Object block = new Object();
            probe = new WeakReference<>(block);
        }
        int first = 1, second = 2;
        report();
        int third = 3;
        report();
    }
}
