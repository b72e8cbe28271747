// Pauses grow with what is alive, but not those of every collector.
//
// A cache grows to 30 MB while its entries are replaced. With no --with, compare
// runs it under every collector of the JDK: try "heaptest compare pauses".
//
//JAVA 25
//JAVA_OPTIONS -Xms64m -Xmx64m

import java.util.Random;

public class Pauses {
    static final class Entry {
        final byte[] value = new byte[10_000];
    }

    static final int STEP = 500;

    public static void main(String[] args) throws InterruptedException {
        Entry[] cache = new Entry[6 * STEP];
        Random random = new Random(1);
        for (int size = STEP; size <= cache.length; size += STEP) {
            for (int i = size - STEP; i < size; i++) {
                cache[i] = new Entry();
                for (int replaced = 0; replaced < 4; replaced++) {
                    cache[random.nextInt(i + 1)] = new Entry();
                }
                if (i % 20 == 0) {
                    Thread.sleep(10);
                }
            }
            System.out.println(size + " entries");
        }
    }
}
