package java.util.random;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

public interface RandomGenerator {
    static RandomGenerator getDefault() { return RandomGeneratorFactory.getDefault().create(); }

    static RandomGenerator of(String name) { return RandomGeneratorFactory.of(name).create(); }

    long nextLong();

    default boolean isDeprecated() { return false; }

    default int nextInt() { return (int) (nextLong() >>> 32); }
    default boolean nextBoolean() { return nextInt() < 0; }
    default float nextFloat() { return (nextInt() >>> 8) * 0x1p-24f; }
    default double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }
    default double nextGaussian() { return jdk.internal.random.Ziggurat.normal(this); }
    default double nextExponential() { return jdk.internal.random.Ziggurat.exponential(this); }

    default double nextGaussian(double mean, double deviation) {
        if (deviation < 0) throw new IllegalArgumentException("standard deviation must be non-negative");
        return mean + deviation * jdk.internal.random.Ziggurat.normal(this);
    }

    default int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextInt(0, bound);
    }

    default void nextBytes(byte[] bytes) {
        long draw = 0;
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (draw = (i & 7) == 0 ? nextLong() : draw >> 8);
    }

    private static void checkBounds(boolean ordered) {
        if (!ordered) throw new IllegalArgumentException("bound must be greater than origin");
    }

    default int nextInt(int origin, int bound) {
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

    default long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    default long nextLong(long origin, long bound) {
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

    private static double positive(double bound) {
        if (bound > 0 && bound < Double.POSITIVE_INFINITY) return bound;
        throw new IllegalArgumentException("bound must be finite and positive");
    }

    default float nextFloat(float bound) { return nextFloat(0, (float) positive(bound)); }

    default float nextFloat(float origin, float bound) {
        checkBounds(origin < bound);
        float value = nextFloat() * (bound - origin) + origin;
        return Math.min(value, Math.nextDown(bound));
    }

    default double nextDouble(double bound) { return nextDouble(0, positive(bound)); }

    default double nextDouble(double origin, double bound) {
        checkBounds(origin < bound);
        double draw = nextDouble(), span = bound - origin; // which may overflow
        return Math.min(span - span == 0 ? draw * span + origin : (draw * (bound / 2 - origin / 2) + origin / 2) * 2, Math.nextDown(bound));
    }

    private static LongStream turns(long count) {
        if (count < 0) throw new IllegalArgumentException("size must be non-negative");
        return LongStream.range(0, count);
    }

    default IntStream ints() { return ints(Long.MAX_VALUE); }

    default IntStream ints(long count) { return turns(count).mapToInt(i -> nextInt()); }

    default IntStream ints(int origin, int bound) { return ints(Long.MAX_VALUE, origin, bound); }

    default IntStream ints(long count, int origin, int bound) {
        checkBounds(origin < bound);
        return turns(count).mapToInt(i -> nextInt(origin, bound));
    }

    default LongStream longs() { return longs(Long.MAX_VALUE); }

    default LongStream longs(long count) { return turns(count).map(i -> nextLong()); }

    default LongStream longs(long origin, long bound) { return longs(Long.MAX_VALUE, origin, bound); }

    default LongStream longs(long count, long origin, long bound) {
        checkBounds(origin < bound);
        return turns(count).map(i -> nextLong(origin, bound));
    }

    default DoubleStream doubles() { return doubles(Long.MAX_VALUE); }

    default DoubleStream doubles(long count) { return turns(count).mapToDouble(i -> nextDouble()); }

    default DoubleStream doubles(double origin, double bound) { return doubles(Long.MAX_VALUE, origin, bound); }

    default DoubleStream doubles(long count, double origin, double bound) {
        checkBounds(origin < bound && Double.isFinite(origin) && Double.isFinite(bound));
        return turns(count).mapToDouble(i -> nextDouble(origin, bound));
    }
}
