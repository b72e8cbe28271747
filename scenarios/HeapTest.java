// Takes all the free memory and keeps it, until the heap cannot grow.
//
// The program of the HeapTest article, on the JVM that it was written for.
// Each turn asks for more than is left, so the heap expands step by step.
// Try: heaptest -Xmx5m
//
//HEAPTEST --jdk 1.2.2

import java.util.Vector;

public class HeapTest {
    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        Vector kept = new Vector();
        while (true) {
            long free = runtime.freeMemory();
            System.out.println("Total memory = " + runtime.totalMemory() + ", free memory = " + free);
            byte[] buffer = new byte[(int) free];
            kept.addElement(buffer);
        }
    }
}
