package java.util;

public final class UUID implements java.io.Serializable, Comparable<UUID> {
    /** Only random UUIDs pay for the JDK's source of randomness. */
    private static final class Holder {
        static final Random GENERATOR = new Random();
    }


    private final long mostSigBits;
    private final long leastSigBits;

    public UUID(long mostSigBits, long leastSigBits) {
        this.mostSigBits = mostSigBits;
        this.leastSigBits = leastSigBits;
    }

    public static UUID randomUUID() {
        Random generator = Holder.GENERATOR;
        heaptest.Text.drop(96);
        return new UUID(generator.nextLong() & ~0xf000L | 0x4000, generator.nextLong() >>> 2 | Long.MIN_VALUE);
    }

    public static UUID fromString(String text) {
        String[] parts = text.split("-");
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + text);
        return new UUID(hex(parts[0]) << 32 | hex(parts[1]) << 16 | hex(parts[2]), hex(parts[3]) << 48 | hex(parts[4]));
    }

    private static long hex(String digits) { return Long.parseLong(digits, 16); }

    public long getMostSignificantBits() { return mostSigBits; }

    public long getLeastSignificantBits() { return leastSigBits; }

    public int version() { return (int) mostSigBits >> 12 & 15; }

    public int hashCode() { return Long.hashCode(mostSigBits ^ leastSigBits); }

    public boolean equals(Object other) { return other instanceof UUID && compareTo((UUID) other) == 0; }

    public int compareTo(UUID other) { return mostSigBits != other.mostSigBits ? Long.compare(mostSigBits, other.mostSigBits) : Long.compare(leastSigBits, other.leastSigBits); }

    public String toString() {
        //#if !Library.LeanHexStrings
        heaptest.Text.drop(1608);
        //#elif !Library.DirectUUIDText
        heaptest.Text.drop(888);
        //#endif
        return print(mostSigBits, leastSigBits);
    }

    private static native String print(long mostSigBits, long leastSigBits);

    public static UUID nameUUIDFromBytes(byte[] name) {
        try {
            java.nio.ByteBuffer digest = java.nio.ByteBuffer.wrap(java.security.MessageDigest.getInstance("MD5").digest(name));
            return new UUID(digest.getLong() & ~0xf000L | 0x3000, digest.getLong() << 2 >>> 2 | Long.MIN_VALUE);
        } catch (java.security.NoSuchAlgorithmException e) {
            throw new InternalError();
        }
    }

    public int variant() { return leastSigBits >= 0 ? 0 : (int) (leastSigBits >>> 62 == 2 ? 2 : leastSigBits >>> 61); }

    public long timestamp() { return (timed().mostSigBits & 0xfff) << 48 | (mostSigBits >> 16 & 0xffff) << 32 | mostSigBits >>> 32; }
    public int clockSequence() { return (int) (timed().leastSigBits >> 48) & 0x3fff; }
    public long node() { return timed().leastSigBits & 0xffffffffffffL; }

    private UUID timed() {
        if (version() != 1) throw new UnsupportedOperationException("Not a time-based UUID");
        return this;
    }
}
