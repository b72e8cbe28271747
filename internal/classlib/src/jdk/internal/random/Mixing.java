package jdk.internal.random;

/** The functions that spread a seed's bits, under their inventors' names. */
final class Mixing {
    static final long GOLDEN = 0x9e3779b97f4a7c15L, SILVER = 0x6a09e667f3bcc909L;

    private Mixing() {}

    private static long mix(long z, int first, long p, int second, long q, int third) {
        z = (z ^ z >>> first) * p;
        z = (z ^ z >>> second) * q;
        return z ^ z >>> third;
    }

    private static int mix(int z, int p, int second, int q) {
        z = (z ^ z >>> 16) * p;
        z = (z ^ z >>> second) * q;
        return z ^ z >>> 16;
    }

    static long stafford(long z) { return mix(z, 30, 0xbf58476d1ce4e5b9L, 27, 0x94d049bb133111ebL, 31); }
    static long murmur(long z) { return mix(z, 33, 0xff51afd7ed558ccdL, 33, 0xc4ceb9fe1a85ec53L, 33); }
    static long lea(long z) { return mix(z, 32, 0xdaba0b6eb09322e3L, 32, 0xdaba0b6eb09322e3L, 32); }
    static int murmur(int z) { return mix(z, 0x85ebca6b, 13, 0xc2b2ae35); }
    static int lea(int z) { return mix(z, 0xd36d884b, 16, 0xd36d884b); }

    /** The nth word of a generator's state. */
    static long word(long seed, int n) { return stafford((seed ^ SILVER) + n * GOLDEN); }
}
