import java.lang.foreign.*;
import java.util.stream.*;

/** Footprint, for arenas, scoped values and gatherers. */
public class Latest {
    static Object kept;
    static int number = 7;

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void use(String what) throws Exception {
        switch (what) {
            case "nothing": break;
            case "lambda": kept = (Runnable) () -> {}; break;
            case "arena": try (Arena arena = Arena.ofConfined()) { kept = arena.allocate(16, 8).byteSize(); } break;
            case "layout": Arena.global().allocate(16, 8).set(ValueLayout.JAVA_INT, 0, number); break;
            case "handle": ValueLayout.JAVA_LONG.varHandle().set(Arena.global().allocate(16, 8), 0L, 1L); break;
            case "scoped": ScopedValue.where(ScopedValue.newInstance(), what).run(new Thread()); break;
            case "stream": kept = Stream.of(1, 2, 3).toList(); break;
            case "gather": kept = Stream.of(1, 2, 3).gather(Gatherers.windowFixed(2)).toList(); break;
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
