import java.util.*;

/** The article's program, as someone else would type it. */
public class MyCopy {
    public static void main(String argv[]) {
        Runtime rt = Runtime.getRuntime();
        Vector<byte[]> v = new Vector<>();
        for (;;) {
            long size = rt.freeMemory();
            long total = rt.totalMemory();
            System.out.println("Total memory = " + total + ", free memory = " + size);
            byte chunk[] = new byte[(int) size];
            v.add(chunk);
        }
    }
}
