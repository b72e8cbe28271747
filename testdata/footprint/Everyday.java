import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.concurrent.locks.*;
import java.util.stream.*;

/** Footprint, for smaller parts of the library. The JDK may use lambdas in any of them. */
public class Everyday {
    static Object kept;
    static int number = 7;

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void use(String what) throws Exception {
        switch (what) {
            case "nothing": break;
            case "lambda": kept = (Runnable) () -> {}; break;
            case "regex": kept = java.util.regex.Pattern.compile("[a-z]+\\d").matcher("ab1").matches(); break;
            case "sort": Arrays.sort(new int[] {3, 1, 2}); break;
            case "enum-map": kept = new EnumMap<Thread.State, String>(Thread.State.class); break;
            case "reference": kept = new AtomicReference<>(what).compareAndSet(what, null); break;
            case "adder": new LongAdder().add(1); break;
            case "queue": kept = new ConcurrentLinkedQueue<>().add(what); break;
            case "future": kept = new CompletableFuture<>().complete(what); break;
            case "duration": kept = Duration.ofMillis(number).toNanos(); break;
            case "instant": kept = Instant.now().toEpochMilli(); break;
            case "date": kept = LocalDate.of(2020, 1, 2).plusDays(number).toString(); break;
            case "lock": { Lock lock = new ReentrantLock(); lock.lock(); lock.unlock(); break; }
            case "boxing": kept = (java.util.function.Function<String, Integer>) String::length; break;
            case "comparator": kept = Comparator.comparing(String::trim); break;
            case "stream": Arrays.asList(1, 2).stream().filter(each -> each > 1).forEach(each -> kept = each); break;
            case "collect": kept = Arrays.asList(1, 2).stream().collect(Collectors.toList()); break;
            case "find": kept = Arrays.asList(1, 2).stream().findFirst(); break;
            case "match": kept = Arrays.asList(1, 2).stream().anyMatch(each -> each > 1); break;
            case "sorted": Arrays.asList(2, 1).stream().sorted().forEach(each -> kept = each); break;
            case "ints": kept = IntStream.range(0, number).toArray(); break;
            case "longs": kept = LongStream.range(0, number).toArray(); break;
            case "doubles": kept = DoubleStream.of(1, 2).toArray(); break;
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
