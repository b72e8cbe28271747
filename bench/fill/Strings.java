import java.util.*;

/** Keeps strings until the heap is full. */
public class Strings {
    public static void main(String[] args) {
        List<String> all = new ArrayList<>();
        int i = 0;
        while (true) all.add("item" + (i++));
    }
}
