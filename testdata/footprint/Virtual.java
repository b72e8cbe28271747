import java.util.concurrent.*;

/** Footprint, for virtual threads. */
public class Virtual {
    static Object kept;

    static class Sleeper implements Runnable {
        @Override
        public void run() {
            try {
                Thread.sleep(1);
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void use(String what) throws Exception {
        switch (what) {
            case "nothing": break;
            case "lambda": kept = (Runnable) () -> {}; break;
            case "start": Thread.ofVirtual().start(new Thread()).join(); break;
            case "sleep": Thread.ofVirtual().start(new Sleeper()).join(); break;
            case "executor": try (ExecutorService tasks = Executors.newVirtualThreadPerTaskExecutor()) { tasks.submit(new Thread()).get(); } break;
            default: throw new IllegalArgumentException(what);
        }
    }

    public static void main(String[] args) throws Exception {
        long before = 0;
        for (String what : args) {
            System.gc();
            before = used();
            use(what);
        }
        long allocated = used() - before;
        System.gc();
        long retained = used() - before;
        System.out.println(new StringBuilder().append(allocated).append('\t').append(retained));
    }
}
