// Parallel resizes its survivor spaces until nothing overflows.
//
// It allocates 500 KB a second, and keeps each batch for five seconds. So 2.5 MB is
// alive at every young collection, and a 1 MB survivor space overflows into the old
// generation (OU). After the 6th and 7th collections (YGC), the survivor spaces
// (S0C, S1C) have grown to 3 MB at eden's expense (EC), and promotion stops.
// Try -XX:-UseAdaptiveSizePolicy.
//
//JAVA 7
//JAVA_OPTIONS -Xmx30m -XX:+UseParallelGC
//HEAPTEST --jstat 1s

import java.util.ArrayDeque;

public class Adaptive {
    public static void main(String[] args) throws InterruptedException {
        ArrayDeque<byte[][]> live = new ArrayDeque<byte[][]>();
        for (int second = 0; second < 130; second++) {
            if (live.size() == 5) {
                live.removeFirst();
            }
            byte[][] batch = new byte[125][];
            for (int i = 0; i < batch.length; i++) {
                batch[i] = new byte[4096];
            }
            live.addLast(batch);
            Thread.sleep(1000);
        }
    }
}
