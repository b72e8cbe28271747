package java.security;

import static java.lang.Long.rotateRight;

import java.math.BigInteger;

/** SHA-384 and SHA-512, which work on longs, in blocks of 128 bytes. */
final class WideDigest extends MessageDigest {
    private static final long[] PRIME_ROOTS = new long[16], PRIME_CUBE_ROOTS = new long[80];

    static {
        BigInteger prime = BigInteger.TWO;
        for (int i = 0; i < 80; i++, prime = prime.nextProbablePrime()) {
            if (i < 16) PRIME_ROOTS[i] = prime.shiftLeft(128).sqrt().longValue();
            BigInteger cube = prime.shiftLeft(192), root = BigInteger.valueOf((long) (Math.cbrt(prime.intValue()) * 0x1p40) + 1).shiftLeft(24);
            while (root.pow(3).compareTo(cube) > 0) root = root.shiftLeft(1).add(cube.divide(root.pow(2))).divide(BigInteger.valueOf(3));
            PRIME_CUBE_ROOTS[i] = root.longValue();
        }
    }

    private long[] state, words;
    private long length;

    WideDigest(String algorithm, int bits) { super(algorithm, bits / 32); }

    public void reset() {
        int first = getDigestLength() == 64 ? 0 : 8;
        state = java.util.Arrays.copyOfRange(PRIME_ROOTS, first, first + 8);
        words = new long[80];
        length = 0;
    }

    public void update(byte b) {
        int word = (int) length >> 3 & 15;
        words[word] = words[word] << 8 | b & 0xff;
        if ((++length & 127) == 0) mix();
    }

    public byte[] digest() {
        long bits = length * 8;
        update((byte) 0x80);
        while ((length & 127) != 112) update((byte) 0);
        for (int shift = 120; shift >= 0; shift -= 8) update(shift < 64 ? (byte) (bits >> shift) : 0);
        byte[] result = new byte[getDigestLength()];
        for (int i = 0; i < result.length; i++) result[i] = (byte) (state[i / 8] >> 8 * ~i);
        reset();
        return result;
    }

    private void mix() {
        long[] v = state.clone();
        for (int i = 0; i < 80; i++) {
            if (i >= 16) {
                long x = words[i - 15], y = words[i - 2];
                words[i] = words[i - 16] + words[i - 7] + (rotateRight(x, 1) ^ rotateRight(x, 8) ^ x >>> 7) + (rotateRight(y, 19) ^ rotateRight(y, 61) ^ y >>> 6);
            }
            long a = v[0], e = v[4], carried = v[7] + (rotateRight(e, 14) ^ rotateRight(e, 18) ^ rotateRight(e, 41)) + (e & v[5] ^ ~e & v[6]) + PRIME_CUBE_ROOTS[i] + words[i];
            System.arraycopy(v, 0, v, 1, 7);
            v[4] += carried;
            v[0] = carried + (rotateRight(a, 28) ^ rotateRight(a, 34) ^ rotateRight(a, 39)) + (a & v[2] ^ a & v[3] ^ v[2] & v[3]);
        }
        for (int i = 0; i < 8; i++) state[i] += v[i];
    }
}
