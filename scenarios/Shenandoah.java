// Shenandoah stops the program only when a cycle comes too late.
//
// A table is slowly renewed. A cycle marks, evacuates and updates references between
// pauses of microseconds. Then the program allocates as fast as it can, with the pacer
// off, and a cycle degenerates into one long pause. Try -XX:+ShenandoahPacing.
//
//JAVA 21
//JAVA_OPTIONS -Xms48m -Xmx48m -XX:+UseShenandoahGC -XX:+UnlockExperimentalVMOptions -XX:-ShenandoahPacing -XX:ShenandoahLearningSteps=1 -Xlog:gc

public class Shenandoah {
    static final byte[][] table = new byte[1_000][];
    static int next;
    static byte[] garbage;

    static void renew(int rows) {
        for (int i = 0; i < rows; i++) {
            table[next++ % table.length] = new byte[8_192];
            garbage = new byte[20_000];
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (int round = 0; round < 40; round++) {
            renew(25);
            Thread.sleep(10);
        }
        System.out.println("Now as fast as it can");
        for (int i = 0; i < 5_000; i++) {
            garbage = new byte[10_000];
        }
        System.out.println("Done");
    }
}
