package jdk.internal.random;

import java.util.random.RandomGenerator;

/** The LXM generator of Steele and Vigna (2021): a congruential and a xoroshiro generator, added and mixed. */
public final class L64X128MixRandom implements RandomGenerator {
    private final long a;
    private long s = 1, x0, x1;

    public L64X128MixRandom(long seed) {
        a = Mixing.murmur(seed ^ Mixing.SILVER) | 1;
        x0 = Mixing.word(seed, 0);
        x1 = Mixing.word(seed, 1);
    }

    public long nextLong() {
        long sum = s + x0, both = x0 ^ x1;
        s = s * 0xd1342543de82ef95L + a;
        x0 = Long.rotateLeft(x0, 24) ^ both ^ both << 16;
        x1 = Long.rotateLeft(both, 37);
        return Mixing.lea(sum);
    }
}
