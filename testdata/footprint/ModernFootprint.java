import java.time.LocalDateTime;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Footprint, for what JDK 7 does not have. */
public class ModernFootprint {
    static Object kept;
    static int number = 7;

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void use(String what) throws Exception {
        switch (what) {
            case "nothing": break;
            case "lambda": kept = (Runnable) () -> {}; break;
            case "another-lambda": kept = (Runnable) () -> number++; break;
            case "capturing-lambda": kept = (Callable<String>) () -> what; break;
            case "concat": kept = "a" + number; break;
            case "format": kept = String.format("%d %s", number, what); break;
            case "stream": kept = Arrays.asList(1, 2).stream().filter(Objects::nonNull).collect(Collectors.toList()); break;
            case "time": kept = LocalDateTime.now().toString(); break;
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
