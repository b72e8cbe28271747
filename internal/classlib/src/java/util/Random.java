package java.util;

import java.util.concurrent.atomic.AtomicLong;

/** The 48-bit linear congruential generator that Java specifies. */
public class Random implements java.util.random.RandomGenerator, java.io.Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;

    private final AtomicLong seed = new AtomicLong();
    private double nextNextGaussian = Double.NaN;
    private boolean haveNextNextGaussian; // only takes its room

    public Random() { this(freshSeed()); }

    public Random(long seed) { this.seed.set(seed ^ MULTIPLIER); }

    /** A different seed each time, all following from the run's. */
    private static native long freshSeed();

    public void setSeed(long seed) {
        this.seed.set(seed ^ MULTIPLIER);
        nextNextGaussian = Double.NaN;
    }

    protected int next(int bits) {
        long state = seed.get() * MULTIPLIER + 11;
        seed.set(state);
        return (int) (state << 16 >>> 64 - bits);
    }

    public int nextInt() { return next(32); }

    public int nextInt(int bound) {
        //#if Library.RandomSaysBound
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        //#else
        if (bound <= 0) throw new IllegalArgumentException("n must be positive");
        //#endif
        if ((bound & bound - 1) == 0) return (int) ((long) next(31) * bound >> 31);
        while (true) { // a draw from the last, incomplete run of values would be unfair
            int draw = next(31), value = draw % bound;
            if (draw - value <= Integer.MAX_VALUE - (bound - 1)) return value;
        }
    }

    public long nextLong() { return ((long) next(32) << 32) + next(32); }

    public boolean nextBoolean() { return next(1) == 1; }

    public float nextFloat() { return next(24) / 16777216f; }

    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / 9007199254740992.0; }

    /** Marsaglia's polar method, which yields two values at a time. */
    public double nextGaussian() {
        double spare = nextNextGaussian;
        nextNextGaussian = Double.NaN;
        if (spare == spare) return spare;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double factor = Math.sqrt(-2 * StrictMath.log(square) / square);
            nextNextGaussian = y * factor;
            return x * factor;
        }
    }

    public void nextBytes(byte[] bytes) {
        int draw = 0;
        for (int i = 0; i < bytes.length; i++) {
            draw = (i & 3) == 0 ? nextInt() : draw >> 8;
            bytes[i] = (byte) draw;
        }
    }

    public static Random from(java.util.random.RandomGenerator source) {
        return source instanceof Random same ? same : new Random(0) {
            public void setSeed(long seed) { throw new UnsupportedOperationException(); }
            protected int next(int bits) { return source.nextInt() >>> 32 - bits; }
            public int nextInt(int bound) { return source.nextInt(bound); }
            public long nextLong() { return source.nextLong(); }
            public double nextDouble() { return source.nextDouble(); }
            public double nextGaussian() { return source.nextGaussian(); }
            public void nextBytes(byte[] bytes) { source.nextBytes(bytes); }
        };
    }
}
