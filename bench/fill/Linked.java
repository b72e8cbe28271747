import java.util.*;

/** Adds to a linked list until the heap is full. */
public class Linked {
    public static void main(String[] args) {
        List<Object> all = new LinkedList<>();
        while (true) all.add(new Object());
    }
}
