import java.util.*;

/** Remembers sessions by random keys until the heap is full. */
public class Sessions {
    public static void main(String[] args) {
        Map<Long, byte[]> sessions = new HashMap<>();
        Random random = new Random(7);
        while (true) sessions.put(random.nextLong(), new byte[48]);
    }
}
