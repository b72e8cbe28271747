import java.net.URLDecoder;
import java.util.concurrent.*;

/** What the library says when it is called wrongly, where JDK 25 has words of its own. */
public class Misuse {
    static void show(Callable<?>... calls) {
        for (Callable<?> call : calls) {
            try {
                System.out.println(call.call());
            } catch (Exception e) {
                System.out.println(e + ", caused by " + e.getCause());
            }
        }
    }

    public static void main(String[] args) {
        CompletableFuture<String> cancelled = new CompletableFuture<>();
        cancelled.cancel(true);
        show(cancelled::get, cancelled::join, () -> cancelled.getNow(""), () -> CompletableFuture.failedFuture(new Error("lost")).toString().replaceFirst("@\\w+", ""));
        show(() -> Executors.newFixedThreadPool(0), () -> new ThreadPoolExecutor(2, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>()), () -> Double.parseDouble(null));
        show(() -> URLDecoder.decode("100%", "UTF-8"), () -> URLDecoder.decode("%1z", "UTF-8"), () -> URLDecoder.decode("%-1", "UTF-8"));
    }
}
