package java.security;

import static java.lang.Integer.rotateLeft;
import static java.lang.Integer.rotateRight;

import java.util.Arrays;

/** MD5, SHA-1 and SHA-256, which all pad their input to blocks of 64 bytes in the same way. */
public class MessageDigest {
    private static final int MD5 = 4, SHA1 = 5, SHA256 = 8; // the words of state that each has
    private static final int[] PRIME_ROOTS = new int[8], PRIME_CUBE_ROOTS = new int[64], SINES = new int[64];
    private static final int[] TURNS = {7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21};

    static {
        for (int found = 0, n = 2; found < 64; n++) {
            int divisor = 2;
            while (n % divisor != 0) divisor++;
            if (divisor < n) continue;
            if (found < 8) PRIME_ROOTS[found] = fraction(Math.sqrt(n));
            PRIME_CUBE_ROOTS[found] = fraction(Math.cbrt(n));
            SINES[found++] = fraction(Math.abs(Math.sin(found)));
        }
    }

    private static int fraction(double x) { return (int) (long) (x * 0x1p32); }

    private final String algorithm;
    private final int[] state;
    private final int[] words = new int[80];
    private long length;

    MessageDigest(String algorithm, int size) {
        this.algorithm = algorithm;
        state = new int[size];
        reset();
    }

    public static MessageDigest getInstance(String algorithm) throws NoSuchAlgorithmException {
        String name = algorithm.toUpperCase();
        switch (name) { // before any regular expression, which has a footprint of its own
            case "MD5": return new MessageDigest(algorithm, MD5);
            case "SHA", "SHA1", "SHA-1": return new MessageDigest(algorithm, SHA1);
            case "SHA256", "SHA-256": return new MessageDigest(algorithm, SHA256);
            case "SHA384", "SHA-384": return new WideDigest(algorithm, 384);
            case "SHA512", "SHA-512": return new WideDigest(algorithm, 512);
        }
        if (!name.matches("MD[25]|SHA(-?(1|224|256|512/2(24|56))|3-(224|256|384|512)|KE.*)?|(OID)?[\\d.]+")) throw new NoSuchAlgorithmException(algorithm + " MessageDigest not available");
        throw heaptest.VM.notSimulated("the message digest " + algorithm);
    }

    public static boolean isEqual(byte[] a, byte[] b) { return Arrays.equals(a, b); }

    public final String getAlgorithm() { return algorithm; }
    public final int getDigestLength() { return 4 * state.length; }

    public void reset() {
        length = 0;
        System.arraycopy(state.length == SHA256 ? PRIME_ROOTS : new int[] {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}, 0, state, 0, state.length);
    }

    public void update(byte b) {
        int word = (int) length >> 2 & 15;
        words[word] = state.length == MD5 ? words[word] >>> 8 | b << 24 : words[word] << 8 | b & 0xff;
        if ((++length & 63) != 0) return;
        if (state.length == SHA256) mixSha256();
        else mixOlder();
    }

    public void update(byte[] bytes) { update(bytes, 0, bytes.length); }

    public void update(byte[] bytes, int offset, int count) {
        if (bytes.length - offset < count) throw new IllegalArgumentException("Input buffer too short");
        for (int i = 0; i < count; i++) update(bytes[offset + i]);
    }

    public byte[] digest(byte[] last) {
        update(last);
        return digest();
    }

    public byte[] digest() {
        long bits = state.length == MD5 ? Long.reverseBytes(length * 8) : length * 8;
        update((byte) 0x80);
        while ((length & 63) != 56) update((byte) 0);
        for (int shift = 56; shift >= 0; shift -= 8) update((byte) (bits >> shift));
        byte[] result = new byte[getDigestLength()];
        for (int i = 0; i < result.length; i++) result[i] = (byte) (state[i / 4] >> 8 * (state.length == MD5 ? i : ~i));
        reset();
        return result;
    }

    /** Mixes a block as MD5 or SHA-1 does. */
    private void mixOlder() {
        int a = state[0], b = state[1], c = state[2], d = state[3];
        if (state.length == MD5) {
            for (int i = 0; i < 64; i++) {
                int round = i / 16;
                int mixed = round == 0 ? b & c | ~b & d : round == 1 ? d & b | ~d & c : round == 2 ? b ^ c ^ d : c ^ (b | ~d);
                int word = words[(round == 0 ? i : round == 1 ? 5 * i + 1 : round == 2 ? 3 * i + 5 : 7 * i) & 15];
                int next = b + rotateLeft(a + mixed + SINES[i] + word, TURNS[4 * round + i % 4]);
                a = d; d = c; c = b; b = next;
            }
        } else {
            int e = state[4];
            for (int i = 0; i < 80; i++) {
                if (i >= 16) words[i] = rotateLeft(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
                int mixed = i < 20 ? (b & c | ~b & d) + 0x5a827999 : i < 40 ? (b ^ c ^ d) + 0x6ed9eba1
                        : i < 60 ? (b & c | b & d | c & d) + 0x8f1bbcdc : (b ^ c ^ d) + 0xca62c1d6;
                int next = rotateLeft(a, 5) + mixed + e + words[i];
                e = d; d = c; c = rotateLeft(b, 30); b = a; a = next;
            }
            state[4] += e;
        }
        state[0] += a; state[1] += b; state[2] += c; state[3] += d;
    }

    private void mixSha256() {
        int a = state[0], b = state[1], c = state[2], d = state[3], e = state[4], f = state[5], g = state[6], h = state[7];
        for (int i = 0; i < 64; i++) {
            if (i >= 16) {
                int x = words[i - 15], y = words[i - 2];
                words[i] = words[i - 16] + words[i - 7] + (rotateRight(x, 7) ^ rotateRight(x, 18) ^ x >>> 3) + (rotateRight(y, 17) ^ rotateRight(y, 19) ^ y >>> 10);
            }
            int carried = h + (rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25)) + (e & f ^ ~e & g) + PRIME_CUBE_ROOTS[i] + words[i];
            int next = carried + (rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22)) + (a & b ^ a & c ^ b & c);
            h = g; g = f; f = e; e = d + carried; d = c; c = b; b = a; a = next;
        }
        state[0] += a; state[1] += b; state[2] += c; state[3] += d; state[4] += e; state[5] += f; state[6] += g; state[7] += h;
    }

    public final void update(java.nio.ByteBuffer buffer) { while (buffer.hasRemaining()) update(buffer.get()); }
}
