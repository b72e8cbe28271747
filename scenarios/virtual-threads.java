// A waiting virtual thread's stack is an object in the heap.
//
// A platform thread's stack lies outside the heap. A virtual thread that waits
// copies its frames into a StackChunk, so the deeper it waits, the more heap it takes,
// until it ends. To see the chunks:
//
//     heaptest --histogram --at virtual-threads.java:40 virtual-threads
//
//JAVA 25
//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC -Xint

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;

class VirtualThreads {
    static final int THREADS = 200;

    static int descend(int depth, CountDownLatch gate) throws InterruptedException {
        if (depth > 0) {
            return descend(depth - 1, gate);
        }
        gate.await();
        return 0;
    }

    static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static void weigh(int depth) throws InterruptedException {
        var gate = new CountDownLatch(1);
        long before = used();
        try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < THREADS; i++) {
                executor.submit(() -> descend(depth, gate));
            }
            Thread.sleep(1000);
            long each = (used() - before) / THREADS;
            System.out.printf("waiting %3d calls deep: %2d KB a thread%n", depth, each / 1024);
            gate.countDown();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        used(); // the JDK's own garbage goes first
        weigh(0);
        weigh(20);
        weigh(100);
    }
}
