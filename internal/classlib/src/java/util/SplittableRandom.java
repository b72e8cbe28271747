package java.util;

/** SplitMix64 (Steele, Lea and Flood, 2014) with one fixed increment, so it cannot be split. */
public final class SplittableRandom extends Random {
    private long counter;

    public SplittableRandom() { counter = new Random().nextLong(); }
    public SplittableRandom(long seed) { counter = seed; }

    private long advance() { return counter += 0x9e3779b97f4a7c15L; }
    private static long stir(long bits, int shift, long factor) { return (bits ^ bits >>> shift) * factor; }

    public long nextLong() { return stir(stir(stir(advance(), 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL), 31, 1); }
    public int nextInt() { return (int) (stir(stir(advance(), 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32); }
    public double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }
    public float nextFloat() { return (nextInt() >>> 8) * 0x1p-24f; }
    public boolean nextBoolean() { return nextInt() < 0; }
    public double nextGaussian() { throw heaptest.VM.notSimulated("SplittableRandom.nextGaussian"); }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextInt(0, bound);
    }

    public void nextBytes(byte[] bytes) {
        long draw = 0;
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (draw = (i & 7) == 0 ? nextLong() : draw >> 8);
    }
}
