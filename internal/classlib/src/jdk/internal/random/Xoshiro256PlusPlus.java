package jdk.internal.random;

import java.util.random.RandomGenerator;

/** Blackman and Vigna's generator (2021). */
public final class Xoshiro256PlusPlus implements RandomGenerator {
    private long x0, x1, x2, x3;

    public Xoshiro256PlusPlus(long seed) {
        x0 = Mixing.word(seed, 0);
        x1 = Mixing.word(seed, 1);
        x2 = Mixing.word(seed, 2);
        x3 = Mixing.word(seed, 3);
    }

    public long nextLong() {
        long result = Long.rotateLeft(x0 + x3, 23) + x0, even = x0 ^ x2, odd = x1 ^ x3;
        x2 = even ^ x1 << 17;
        x1 ^= even;
        x0 ^= odd;
        x3 = Long.rotateLeft(odd, 45);
        return result;
    }
}
