// G1 marks beside the program, then takes the emptiest regions first.
//
// A table grows old, and then three quarters of it are dropped. Once the old regions
// pass 45% of the heap, a young pause starts a marking. The mixed pauses after it
// each evacuate a few old regions, so the garbage goes with no full collection.
// Last, a humongous array is freed by the next young pause. Try --report g1.html.
//
//JAVA 17
//JAVA_OPTIONS -Xms40m -Xmx40m -Xmn5m -XX:+UseG1GC -XX:MaxTenuringThreshold=1 -Xlog:gc

public class G1 {
    static final int ROW = 4080, ROWS_IN_A_MEGABYTE = 256;

    static byte[] garbage;

    static void makeGarbage(int megabytes) throws InterruptedException {
        for (int i = 1; i <= megabytes * ROWS_IN_A_MEGABYTE; i++) {
            garbage = new byte[ROW];
            if (i % ROWS_IN_A_MEGABYTE == 0) {
                Thread.sleep(10);
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        byte[][] table = new byte[20 * ROWS_IN_A_MEGABYTE][];
        for (int i = 0; i < table.length; i++) {
            table[i] = new byte[ROW];
        }
        for (int i = 0; i < table.length; i++) {
            if (i % 4 != 0) {
                table[i] = null;
            }
        }
        System.out.println("Three quarters of the table are dropped");
        makeGarbage(42);

        garbage = new byte[6 * 1024 * 1024];
        System.out.println("A humongous array is made, and dropped");
        makeGarbage(4);
    }
}
