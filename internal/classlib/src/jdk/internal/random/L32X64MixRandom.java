package jdk.internal.random;

import java.util.random.RandomGenerator;

/** L64X128MixRandom's design, in words of 32 bits. */
public final class L32X64MixRandom implements RandomGenerator {
    private final int a;
    private int s = 1, x0, x1;

    public L32X64MixRandom(long seed) {
        seed ^= Mixing.SILVER;
        a = Mixing.murmur((int) (seed >>> 32)) | 1;
        x0 = Mixing.lea((int) seed);
        x1 = Mixing.lea((int) seed + (int) (Mixing.GOLDEN >>> 32));
    }

    public int nextInt() {
        int sum = s + x0, both = x0 ^ x1;
        s = s * 0xadb4a92d + a;
        x0 = Integer.rotateLeft(x0, 26) ^ both ^ both << 9;
        x1 = Integer.rotateLeft(both, 13);
        return Mixing.lea(sum);
    }

    public long nextLong() { return (long) nextInt() << 32 ^ nextInt(); }
}
