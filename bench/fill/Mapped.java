import java.util.*;

/** Adds to a hash map until the heap is full. */
public class Mapped {
    public static void main(String[] args) {
        Map<Integer, String> all = new HashMap<>();
        int i = 0;
        while (true) all.put(i++, "value" + i);
    }
}
