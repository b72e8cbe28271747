import java.lang.ref.WeakReference;

/** Sleeps for decades while it holds so many megabytes, drops them, and sleeps again. */
public class Sleeper {
    static byte[] held;

    public static void main(String[] args) throws InterruptedException {
        held = new byte[Integer.parseInt(args[0]) << 20];
        WeakReference<byte[]> probe = new WeakReference<>(held);
        System.gc();
        Thread.sleep(1_000_000_000_000L);
        held = null;
        System.out.println("awake");
        byte[] work = new byte[1 << 20];
        Thread.sleep(10_000);
        System.out.println("collected: " + (probe.get() == null));
    }
}
