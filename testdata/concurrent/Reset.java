/** Calls System.gc() while a cycle clears its marks, which takes long if the heap may grow large. */
public class Reset {
    public static void main(String[] args) throws InterruptedException {
        Thread.sleep(2190);
        System.gc();
    }
}
