package java.util.concurrent;

/** All threads draw from one generator: they never run at the same time. */
public class ThreadLocalRandom extends java.util.Random {
    private static final ThreadLocalRandom SHARED = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() { return SHARED; }

    public void setSeed(long seed) { throw new UnsupportedOperationException(); }
}
