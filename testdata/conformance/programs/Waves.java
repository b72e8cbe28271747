import java.util.ArrayList;
import java.util.List;

/** Load comes in waves, and the heap follows it up and down. */
public class Waves {
    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        List<long[]> load = new ArrayList<>();
        for (int peak : new int[] {40, 110, 25}) {
            while (load.size() < peak) {
                load.add(new long[33000]);
            }
            load.subList(5, load.size()).clear();
            System.gc();
            System.gc();
            System.out.println("after a wave total=" + runtime.totalMemory());
        }
    }
}
