package java.security;

/** Like every unseeded generator, it follows the run's seed. */
public class SecureRandom extends java.util.Random {
    public SecureRandom() {}
}
