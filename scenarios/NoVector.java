// Takes all the free memory and drops it, so the collector keeps up.
//
// HeapTest without its Vector. JDK 1.2.2 holds the last buffer until its
// variable is overwritten, and grows to its limit; 1.3 knows that the buffer
// is dead, and stays small.
// Try: heaptest novector -verbosegc --jdk 1.3
//
//HEAPTEST --jdk 1.2.2 --max-lines 40

public class NoVector {
    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        while (true) {
            long free = runtime.freeMemory();
            System.out.println("Total memory = " + runtime.totalMemory() + ", free memory = " + free);
            byte[] buffer = new byte[(int) free];
        }
    }
}
