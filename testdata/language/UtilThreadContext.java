import java.util.*;
import java.util.concurrent.*;
import java.text.SimpleDateFormat;
public class UtilThreadContext {
    static final ThreadLocal<SimpleDateFormat> FMT = ThreadLocal.withInitial(() -> { SimpleDateFormat f = new SimpleDateFormat("yyyy-MM-dd HH:mm"); f.setTimeZone(TimeZone.getTimeZone("UTC")); return f; });
    static final InheritableThreadLocal<String> USER = new InheritableThreadLocal<>();
    public static void main(String[] args) throws Exception {
        USER.set("alice");
        ExecutorService ex = Executors.newSingleThreadExecutor();
        System.out.println(ex.submit(USER::get).get()); USER.set("bob");
        System.out.println(ex.submit(() -> USER.get() + FMT.get().format(new Date(86400000L * 365))).get());
        CompletionService<Integer> cs = new ExecutorCompletionService<>(ex);
        cs.submit(() -> 1 / 0);
        try { cs.take().get(); } catch (ExecutionException e) { System.out.println(e.getMessage()); }
        Phaser ph = new Phaser(2); ex.execute(ph::arrive); System.out.println(ph.arriveAndAwaitAdvance());
        ex.shutdownNow();
    }
}
