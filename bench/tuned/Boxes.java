//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayDeque;

/** Boxes and unboxes longs through a queue. */
public class Boxes {
    public static void main(String[] args) {
        ArrayDeque<Long> window = new ArrayDeque<>();
        Long sum = 0L;
        for (long i = 0; i < 5000000; i++) {
            window.addLast(i * 3);
            if (window.size() > 1000) {
                sum += window.removeFirst();
            }
        }
        System.out.println("checksum " + sum);
    }
}
