import java.math.BigDecimal;
import java.net.URLDecoder;
import java.time.YearMonth;
import java.util.*;
import java.util.concurrent.*;

/** What the library says when it is called wrongly. */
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
        String none = null;
        List<String> noList = null;
        show(() -> "a".compareTo(none), () -> "a".compareToIgnoreCase(none), () -> "a".concat(none), () -> "a".contains(none), () -> "a".replace(none, ""),
            () -> new StringBuilder(none), () -> new BigDecimal(none), () -> BigDecimal.ONE.compareTo(null), () -> Integer.valueOf(1).compareTo(null),
            () -> new ArrayList<>(noList), () -> new HashSet<>(noList), () -> new ArrayList<>().addAll(noList), () -> new HashSet<>().addAll(noList),
            () -> new HashMap<>((Map<String, String>) null), () -> Collections.max(noList), () -> Arrays.stream((int[]) null), () -> Arrays.copyOf((int[]) null, 1),
            () -> new TreeMap<>().put(none, 1), () -> new TreeSet<>().add(none), () -> Comparator.<String>naturalOrder().compare(none, "a"),
            () -> Optional.of(1).flatMap(one -> null), () -> new BitSet().get(2, 1), () -> new Random().nextDouble(0), () -> YearMonth.of(-1, 1));
    }
}
