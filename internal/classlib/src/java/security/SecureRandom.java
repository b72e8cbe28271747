package java.security;

/** Like every unseeded generator, it follows the run's seed. */
public class SecureRandom extends java.util.Random {
    public SecureRandom() {}

    public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException { return new SecureRandom(); }

    public byte[] generateSeed(int length) {
        byte[] seed = new byte[length];
        nextBytes(seed);
        return seed;
    }
}
