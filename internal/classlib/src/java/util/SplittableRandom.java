package java.util;

/** SplitMix64 (Steele, Lea and Flood, 2014). */
public final class SplittableRandom implements java.util.random.RandomGenerator {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private long seed;
    private final long gamma;
    //#if Library.GeneratorProxies
    private final Object proxy = new AbstractSplittableGeneratorProxy();

    /** It only takes its room. */
    private class AbstractSplittableGeneratorProxy {
        Object owner() { return SplittableRandom.this; }
    }
    //#endif

    public SplittableRandom() { this(new Random().nextLong()); }
    public SplittableRandom(long seed) { this(seed, GOLDEN_RATIO); }

    private SplittableRandom(long seed, long increment) {
        this.seed = seed;
        gamma = increment;
    }

    private long advance() { return seed += gamma; }
    private static long stir(long bits, int shift, long factor) { return (bits ^ bits >>> shift) * factor; }

    public long nextLong() { return stir(stir(stir(advance(), 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL), 31, 1); }
    public int nextInt() { return (int) (stir(stir(advance(), 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32); }

    /** The new increment is odd, and has enough changes between neighbouring bits. */
    public SplittableRandom split() {
        long start = nextLong(), increment = stir(stir(stir(advance(), 33, 0xff51afd7ed558ccdL), 33, 0xc4ceb9fe1a85ec53L), 33, 1) | 1;
        return new SplittableRandom(start, Long.bitCount(increment ^ increment >>> 1) < 24 ? increment ^ 0xaaaaaaaaaaaaaaaaL : increment);
    }
}
