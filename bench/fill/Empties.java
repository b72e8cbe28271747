import java.util.*;

/** Keeps empty objects until the heap is full. */
public class Empties {
    static class Empty {}

    public static void main(String[] args) {
        List<Empty> all = new ArrayList<>();
        while (true) all.add(new Empty());
    }
}
