package jdk.internal.random;

import java.util.random.RandomGenerator;

/** Blackman and Vigna's generator (2021). */
public final class Xoroshiro128PlusPlus implements RandomGenerator {
    private long x0, x1;

    public Xoroshiro128PlusPlus(long seed) {
        x0 = Mixing.word(seed, 0);
        x1 = Mixing.word(seed, 1);
    }

    public long nextLong() {
        long result = Long.rotateLeft(x0 + x1, 17) + x0, both = x0 ^ x1;
        x0 = Long.rotateLeft(x0, 49) ^ both ^ both << 21;
        x1 = Long.rotateLeft(both, 28);
        return result;
    }
}
