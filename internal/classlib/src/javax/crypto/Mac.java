package javax.crypto;

import java.security.*;
import java.util.Arrays;

/** HMAC (RFC 2104), over the digests that there are. */
public class Mac {
    private static final int INNER_PAD = 0x36, OUTER_PAD = 0x5c;

    private final String algorithm;
    private final MessageDigest digest;
    private byte[] key;

    private Mac(String algorithm, MessageDigest digest) {
        this.algorithm = algorithm;
        this.digest = digest;
    }

    public static final Mac getInstance(String algorithm) throws NoSuchAlgorithmException {
        return switch (algorithm.toUpperCase()) {
            case "HMACMD5", "HMACSHA1", "HMACSHA256", "HMACSHA384", "HMACSHA512" -> new Mac(algorithm, MessageDigest.getInstance(algorithm.substring("Hmac".length())));
            default -> throw heaptest.VM.notSimulated("the message authentication code " + algorithm);
        };
    }

    public final String getAlgorithm() { return algorithm; }
    public final int getMacLength() { return digest.getDigestLength(); }

    public final void init(Key secret) throws InvalidKeyException {
        int block = getMacLength() > 32 ? 128 : 64;
        byte[] given = secret.getEncoded();
        digest.reset();
        key = Arrays.copyOf(given.length > block ? digest.digest(given) : given, block);
        reset();
    }

    private void begin(int pad) {
        digest.reset();
        for (byte each : key) digest.update((byte) (each ^ pad));
    }

    private MessageDigest begun() {
        if (key == null) throw new IllegalStateException("MAC not initialized");
        return digest;
    }

    public final void reset() { if (key != null) begin(INNER_PAD); }
    public final void update(byte value) { begun().update(value); }
    public final void update(byte[] bytes) { begun().update(bytes); }
    public final void update(byte[] bytes, int offset, int length) { begun().update(bytes, offset, length); }

    public final byte[] doFinal(byte[] bytes) {
        update(bytes);
        return doFinal();
    }

    public final byte[] doFinal() {
        byte[] inner = begun().digest();
        begin(OUTER_PAD);
        byte[] code = digest.digest(inner);
        reset();
        return code;
    }
}
