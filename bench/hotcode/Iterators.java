//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.List;

/** Walks a short list again and again, with iterators that the JIT never makes. */
public class Iterators {
    static final List<Integer> VALUES = new ArrayList<>(List.of(1, 2, 3));

    static int total() {
        int sum = 0;
        for (int value : VALUES) sum += value;
        return sum;
    }

    public static void main(String[] args) {
        long checksum = 0;
        for (int i = 0; i < 10000000; i++) checksum += total();
        System.out.println("checksum " + checksum);
    }
}
