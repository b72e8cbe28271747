import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

// JDK 8 spins for ever on this.
public class RecursiveUpdate {
    public static void main(String[] args) {
        Map<Integer, Integer> map = new ConcurrentHashMap<>();
        try {
            map.computeIfAbsent(1, key -> map.computeIfAbsent(17, other -> other));
        } catch (IllegalStateException e) {
            System.out.println(e + " " + map);
        }
    }
}
