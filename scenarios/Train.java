// The train frees a dead ring of many cars without a full collection.
//
// JDK 1.3's -Xincgc collects the old generation 64K at a time, so no one step
// can see that the ring is dead. Its links move towards what refers to them,
// until they fill a train that nothing else refers to. That train goes at once.
//
//HEAPTEST --jdk 1.3
//JAVA_OPTIONS -Xincgc -Xms1m -Xmx4m -verbosegc

public class Train {
    static final int LINKS = 24, LINK_BYTES = 15 * 1024;

    static class Link {
        final byte[] payload = new byte[LINK_BYTES];
        Link next;
    }

    static Link ring;

    static void buildRing() {
        Link last = ring = new Link();
        for (int i = 1; i < LINKS; i++) {
            last = last.next = new Link();
        }
        last.next = ring;
    }

    static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    // Makes garbage until a collection has run, and returns what is left.
    static long collectYoung() {
        long before;
        do {
            before = used();
            byte[] garbage = new byte[1024];
        } while (used() > before);
        return used();
    }

    public static void main(String[] args) {
        buildRing();
        long withRing = collectYoung();
        System.out.println("The ring is in the old generation, and now it is dropped");
        ring = null;
        int collections = 1;
        while (collectYoung() > withRing - LINKS * LINK_BYTES / 2) {
            collections++;
        }
        System.out.println("The ring is gone, after " + collections + " collections");
    }
}
