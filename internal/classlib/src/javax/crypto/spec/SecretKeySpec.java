package javax.crypto.spec;

import java.util.Arrays;

public class SecretKeySpec implements javax.crypto.SecretKey {
    private final byte[] key;
    private final String algorithm;

    public SecretKeySpec(byte[] key, String algorithm) {
        if (key == null || algorithm == null) throw new IllegalArgumentException("Missing argument");
        if (key.length == 0) throw new IllegalArgumentException("Empty key");
        this.key = key.clone();
        this.algorithm = algorithm;
    }

    public String getAlgorithm() { return algorithm; }
    public String getFormat() { return "RAW"; }
    public byte[] getEncoded() { return key.clone(); }
    public boolean equals(Object other) { return other instanceof SecretKeySpec that && algorithm.equalsIgnoreCase(that.algorithm) && Arrays.equals(key, that.key); }
    public int hashCode() { return Arrays.hashCode(key) ^ algorithm.toLowerCase().hashCode(); }
}
