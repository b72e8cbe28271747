package java.util;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The 48-bit linear congruential generator that Java specifies. */
public class Random implements java.util.random.RandomGenerator, java.io.Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;

    /** An object of its own, as in the JDK. */
    private static final class State {
        long bits;
    }

    private final State seed = new State();
    private double nextNextGaussian = Double.NaN;
    private boolean haveNextNextGaussian; // only takes its room

    public Random() { this(freshSeed()); }

    public Random(long seed) { this.seed.bits = seed ^ MULTIPLIER; }

    /** A different seed each time, all following from the run's. */
    private static native long freshSeed();

    public void setSeed(long seed) {
        this.seed.bits = seed ^ MULTIPLIER;
        nextNextGaussian = Double.NaN;
    }

    protected int next(int bits) {
        State s = seed;
        s.bits = s.bits * MULTIPLIER + 11;
        return (int) (s.bits << 16 >>> 64 - bits);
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

    private static void checkBounds(boolean ordered) {
        if (!ordered) throw new IllegalArgumentException("bound must be greater than origin");
    }

    public int nextInt(int origin, int bound) {
        checkBounds(origin < bound);
        int span = bound - origin;
        while (true) {
            int draw = nextInt();
            if ((span & span - 1) == 0) return origin + (draw & span - 1);
            if (span < 0 && draw >= origin && draw < bound) return draw;
            int value = (draw >>> 1) % span;
            if (span > 0 && (draw >>> 1) - value <= Integer.MAX_VALUE - (span - 1)) return origin + value;
        }
    }

    public long nextLong() { return ((long) next(32) << 32) + next(32); }

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        checkBounds(origin < bound);
        long span = bound - origin;
        while (true) {
            long draw = nextLong();
            if ((span & span - 1) == 0) return origin + (draw & span - 1);
            if (span < 0 && draw >= origin && draw < bound) return draw;
            long value = (draw >>> 1) % span;
            if (span > 0 && (draw >>> 1) - value <= Long.MAX_VALUE - (span - 1)) return origin + value;
        }
    }

    public boolean nextBoolean() { return next(1) == 1; }

    public float nextFloat() { return next(24) / 16777216f; }

    public float nextFloat(float bound) { return nextFloat(0, bound); }

    public float nextFloat(float origin, float bound) {
        checkBounds(origin < bound);
        float value = nextFloat() * (bound - origin) + origin;
        return Math.min(value, Math.nextDown(bound));
    }

    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / 9007199254740992.0; }

    public double nextDouble(double bound) { return nextDouble(0, bound); }

    public double nextDouble(double origin, double bound) {
        checkBounds(origin < bound);
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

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

    private static LongStream turns(long count) {
        if (count < 0) throw new IllegalArgumentException("size must be non-negative");
        return LongStream.range(0, count);
    }

    public IntStream ints() { return ints(Long.MAX_VALUE); }

    public IntStream ints(long count) { return turns(count).mapToInt(i -> nextInt()); }

    public IntStream ints(int origin, int bound) { return ints(Long.MAX_VALUE, origin, bound); }

    public IntStream ints(long count, int origin, int bound) {
        checkBounds(origin < bound);
        return turns(count).mapToInt(i -> nextInt(origin, bound));
    }

    public LongStream longs() { return longs(Long.MAX_VALUE); }

    public LongStream longs(long count) { return turns(count).map(i -> nextLong()); }

    public LongStream longs(long origin, long bound) { return longs(Long.MAX_VALUE, origin, bound); }

    public LongStream longs(long count, long origin, long bound) {
        checkBounds(origin < bound);
        return turns(count).map(i -> nextLong(origin, bound));
    }

    public DoubleStream doubles() { return doubles(Long.MAX_VALUE); }

    public DoubleStream doubles(long count) { return turns(count).mapToDouble(i -> nextDouble()); }

    public DoubleStream doubles(double origin, double bound) { return doubles(Long.MAX_VALUE, origin, bound); }

    public DoubleStream doubles(long count, double origin, double bound) {
        checkBounds(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
        return turns(count).mapToDouble(i -> nextDouble(origin, bound));
    }
}
