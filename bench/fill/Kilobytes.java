import java.util.*;

/** Keeps arrays of a kilobyte until the heap is full. */
public class Kilobytes {
    public static void main(String[] args) {
        List<byte[]> all = new ArrayList<>();
        while (true) all.add(new byte[1024]);
    }
}
