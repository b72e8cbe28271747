import java.util.LinkedList;

/** Prints formatted readings while a linked list grows and is dropped. */
public class Report {
    static void report(String stage) {
        Runtime runtime = Runtime.getRuntime();
        System.out.printf("%s total=%d free=%d%n", stage, runtime.totalMemory(), runtime.freeMemory());
    }

    public static void main(String[] args) {
        report("start");
        LinkedList<Long> values = new LinkedList<>();
        for (long i = 0; i < 250000; i++) {
            values.add(i);
        }
        report("filled");
        System.gc();
        report("collected");
        values.clear();
        for (int i = 0; i < 4; i++) {
            System.gc();
            report("cleared");
        }
    }
}
