/**
 * Prints how far the JDK's furthest young object lies beyond those that fit the survivor space.
 * A collection promotes a chain, link by link between the JDK's objects at the same distance. Once the chain
 * is dead, a full collection leaves the links below the last of those objects in place, as dead wood.
 */
public class Depth {
    static final int LINK = 64 << 10;
    static Object kept;

    static long usedAfterFull() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    static Object promoteChain() {
        Object[] chain = null;
        for (int i = 0; i < 150; i++) {
            Object[] link = new Object[LINK / 128];
            for (int j = 1; j < link.length; j++) link[j] = new byte[108];
            link[0] = chain;
            chain = link;
        }
        for (int i = 0; i < 30000; i++) kept = new byte[1000];
        kept = null;
        return chain;
    }

    public static void main(String[] args) {
        if (args[0].equals("format")) kept = String.format("%d x", 2);
        if (args[0].equals("concat")) kept = "x " + args.length;
        promoteChain();
        long withDeadWood = usedAfterFull();
        System.out.println((withDeadWood - usedAfterFull()) / LINK);
    }
}
