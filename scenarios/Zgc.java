// ZGC moves objects while the program runs, until it is outrun.
//
// A table is slowly renewed, and cycles keep up beside the program: their times are
// not pauses. Then the program allocates as fast as it can. It uses up the free pages
// before a cycle has freed any, and its thread stalls. Try --report zgc.html.
//
//JAVA 25
//JAVA_OPTIONS -Xmx48m -XX:+UseZGC -Xlog:gc

public class Zgc {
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
        for (int round = 0; round < 80; round++) {
            renew(25);
            Thread.sleep(10);
        }
        System.out.println("Now as fast as it can");
        for (int i = 0; i < 12_000; i++) {
            garbage = new byte[10_000];
        }
        System.out.println("Done");
    }
}
