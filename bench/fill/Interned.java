import java.util.*;

/** Keeps interned strings until the heap is full. */
public class Interned {
    public static void main(String[] args) {
        List<String> all = new ArrayList<>();
        int i = 0;
        while (true) all.add(String.valueOf(i++).intern());
    }
}
