// CMS frees old objects beside the program, but leaves holes behind.
//
// Blocks of 256K fill the old generation, and every other one is dropped. A cycle
// finds them with two short pauses, and sweeps them without moving the rest. More
// blocks fit the holes. One array of 7 MB does not, though more than that is free:
// only a full collection, which stops the program and compacts, makes room for it.
//
//JAVA 8
//JAVA_OPTIONS -Xms24m -Xmx24m -Xmn4m -XX:+UseConcMarkSweepGC -XX:PretenureSizeThreshold=128k
//JAVA_OPTIONS -XX:CMSInitiatingOccupancyFraction=90 -XX:+UseCMSInitiatingOccupancyOnly -XX:+PrintGCDetails

public class Cms {
    static final int KB = 1024, MB = 1024 * KB;

    static void report(String stage) {
        Runtime runtime = Runtime.getRuntime();
        System.out.println(stage + ": " + (runtime.totalMemory() - runtime.freeMemory()) / MB + " MB in use");
    }

    public static void main(String[] args) throws InterruptedException {
        byte[][] blocks = new byte[76][];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = new byte[256 * KB];
        }
        for (int i = 0; i < blocks.length; i += 2) {
            blocks[i] = null;
        }
        report("Every other block is dropped");

        Thread.sleep(2500); // an idle CMS looks at the old generation every two seconds
        report("The cycle has swept them");

        for (int i = 0; i < 8; i += 2) {
            blocks[i] = new byte[256 * KB];
        }
        report("Four new blocks fit the holes");

        byte[] large = new byte[7 * MB];
        report("The large array needed a compaction");
    }
}
