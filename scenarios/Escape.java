// Hot code stops allocating the objects that do not escape.
//
// Each round makes 270,000 points. Once the JIT has compiled the loop, it sees that
// no point outlives its turn, keeps x and y in registers, and allocates nothing.
// In round 4 a few points are stored in a field. The compiled code had left that
// path out, and is thrown away; from then on every sum has to exist, kept or not.
// Try --explain, -XX:-DoEscapeAnalysis and -Xint.
//
//JAVA 17
//JAVA_OPTIONS -Xms8m -Xmx8m -XX:+UseSerialGC

import java.lang.management.ManagementFactory;

public class Escape {
    static final class Point {
        final int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        Point plus(Point other) {
            return new Point(x + other.x, y + other.y);
        }
    }

    static final int STEPS = 90000;
    static Point last;

    static int step(int i, boolean sampling) {
        Point sum = new Point(i, 1).plus(new Point(1, i));
        if (sampling && i % 1000 == 0) last = sum;
        return sum.x;
    }

    static long allocated() {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        return threads.getThreadAllocatedBytes(Thread.currentThread().getId());
    }

    public static void main(String[] args) throws InterruptedException {
        allocated();
        for (int round = 1; round <= 5; round++) {
            long before = allocated(), total = 0;
            for (int i = 0; i < STEPS; i++) total += step(i, round >= 4);
            long bytes = allocated() - before;
            System.out.println("round " + round + ": " + Math.round((double) bytes / STEPS) + " bytes a step, total " + total);
            Thread.sleep(20);
        }
    }
}
