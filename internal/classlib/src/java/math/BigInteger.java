package java.math;

import java.util.Random;

//#if Library.NumberCachesMagnitude
//#rename bitLengthPlusOne magBitLengthPlusOne
//#rename firstNonzeroIntNumPlusTwo numberOfTrailingZeroIntsPlusTwo
//#elif !Library.NumberCachesNamed
//#rename bitCountPlusOne bitCount
//#rename bitLengthPlusOne bitLength
//#rename lowestSetBitPlusTwo lowestSetBit
//#rename firstNonzeroIntNumPlusTwo firstNonzeroIntNum
//#endif
/** The arithmetic is native, and charges the garbage of the JDK's. What gives back an operand or a shared value is decided here. */
public class BigInteger extends Number implements Comparable<BigInteger> {
    private static final BigInteger[] SMALL = new BigInteger[33]; // from -16 to 16, once asked for

    public static final BigInteger ZERO = SMALL[16] = new BigInteger(new int[0], 0);
    public static final BigInteger ONE = valueOf(1);
    public static final BigInteger TWO = valueOf(2);
    public static final BigInteger TEN = valueOf(10);

    private int signum;
    private int[] mag; // the least significant first, and no zero last
    // The answers that the JDK's remembers only take their room.
    private int bitCountPlusOne, bitLengthPlusOne, lowestSetBitPlusTwo, firstNonzeroIntNumPlusTwo;

    private BigInteger(int[] magnitude, int signum) {
        this.signum = signum;
        mag = magnitude;
    }

    public BigInteger(String text) { parse(text, 10); }
    public BigInteger(String text, int radix) { parse(text, radix); }
    public BigInteger(byte[] twosComplement) { this(twosComplement, 0, twosComplement.length); }
    public BigInteger(int signum, byte[] bigEndian) { this(signum, bigEndian, 0, bigEndian.length); }
    public BigInteger(int bits, Random random) { this(1, randomBits(bits, random)); }
    public BigInteger(int bits, int certainty, Random random) { this(new PrimeSearch(bits, certainty, random).find().mag, 1); }

    public BigInteger(byte[] twosComplement, int offset, int length) {
        if (twosComplement.length == 0) throw new NumberFormatException("Zero length BigInteger");
        java.util.Objects.checkFromIndexSize(offset, length, twosComplement.length);
        read(twosComplement, offset, length, true);
    }

    public BigInteger(int signum, byte[] bigEndian, int offset, int length) {
        if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
        java.util.Objects.checkFromIndexSize(offset, length, bigEndian.length);
        read(bigEndian, offset, length, false);
        if (signum == 0 && this.signum != 0) throw new NumberFormatException("signum-magnitude mismatch");
        this.signum *= signum;
    }

    private static byte[] randomBits(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        byte[] bytes = new byte[(int) ((bits + 7L) / 8)];
        if (bits == 0) return bytes;
        random.nextBytes(bytes);
        bytes[0] &= 0xff >> (-bits & 7);
        return bytes;
    }

    private native void parse(String text, int radix);

    private native void read(byte[] bigEndian, int offset, int length, boolean signed);

    public static BigInteger valueOf(long value) {
        if (value < -16 || value > 16) return of(value);
        int at = (int) value + 16;
        return SMALL[at] == null ? SMALL[at] = of(value) : SMALL[at];
    }

    private static BigInteger of(long value) {
        long size = value < 0 ? -value : value;
        return new BigInteger(size >>> 32 == 0 ? new int[] {(int) size} : new int[] {(int) size, (int) (size >>> 32)}, value < 0 ? -1 : 1);
    }

    public BigInteger add(BigInteger other) { return other.signum == 0 ? this : signum == 0 ? other : plus(other); }
    public BigInteger subtract(BigInteger other) { return other.signum == 0 ? this : signum == 0 ? other.negate() : minus(other); }
    public BigInteger negate() { return new BigInteger(mag, -signum); }
    public BigInteger abs() { return signum < 0 ? negate() : this; }
    public BigInteger min(BigInteger other) { return compareTo(other) < 0 ? this : other; }
    public BigInteger max(BigInteger other) { return compareTo(other) > 0 ? this : other; }
    public BigInteger gcd(BigInteger other) { return other.signum == 0 ? abs() : signum == 0 ? other.abs() : commonDivisor(other); }

    private native BigInteger plus(BigInteger other);
    private native BigInteger minus(BigInteger other);
    private native BigInteger commonDivisor(BigInteger other);
    private native void divideInto(BigInteger divisor, BigInteger[] quotientAndRemainder);

    public native BigInteger multiply(BigInteger other);
    public native BigInteger divide(BigInteger other);
    public native BigInteger remainder(BigInteger other);
    public native BigInteger modInverse(BigInteger modulus);
    public native BigInteger modPow(BigInteger exponent, BigInteger modulus);
    public native BigInteger pow(int exponent);
    public native BigInteger sqrt();

    public BigInteger[] divideAndRemainder(BigInteger divisor) {
        BigInteger[] both = new BigInteger[2];
        divideInto(divisor, both);
        return both;
    }

    public BigInteger mod(BigInteger modulus) {
        if (modulus.signum <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(modulus);
        return rest.signum < 0 ? rest.add(modulus) : rest;
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public native BigInteger and(BigInteger other);
    public native BigInteger or(BigInteger other);
    public native BigInteger xor(BigInteger other);
    public native BigInteger andNot(BigInteger other);
    public native BigInteger not();

    public BigInteger shiftLeft(int by) { return signum == 0 ? ZERO : by == 0 ? this : shift(by); }
    public BigInteger shiftRight(int by) { return signum == 0 ? ZERO : by == 0 ? this : shift(-(long) by); }
    public BigInteger setBit(int bit) { return withBit(address(bit), true); }
    public BigInteger clearBit(int bit) { return withBit(address(bit), false); }
    public BigInteger flipBit(int bit) { return withBit(bit, !testBit(bit)); }
    public boolean testBit(int bit) { return (word(address(bit) >> 5, lowestWord()) >> bit & 1) != 0; }

    private native BigInteger shift(long leftBy);
    private native BigInteger withBit(int bit, boolean on);

    private static int address(int bit) {
        if (bit < 0) throw new ArithmeticException("Negative bit address");
        return bit;
    }

    /** The first word that is not zero. */
    private int lowestWord() {
        int at = 0;
        while (at < mag.length && mag[at] == 0) at++;
        return at;
    }

    /** A word of the two's complement, in which the carry of a negation ends at the lowest word. */
    private int word(int at, int lowest) {
        int size = at < mag.length ? mag[at] : 0;
        return signum >= 0 ? size : at <= lowest ? -size : ~size;
    }

    public int getLowestSetBit() { return signum == 0 ? -1 : 32 * lowestWord() + Integer.numberOfTrailingZeros(mag[lowestWord()]); }

    public int bitLength() {
        if (signum == 0) return 0;
        int length = 32 * mag.length - Integer.numberOfLeadingZeros(mag[mag.length - 1]);
        return signum < 0 && getLowestSetBit() == length - 1 ? length - 1 : length;
    }

    public int bitCount() {
        int count = 0;
        for (int word : mag) count += Integer.bitCount(word);
        return signum < 0 ? count + getLowestSetBit() - 1 : count;
    }

    public int signum() { return signum; }

    private native boolean isPrime();

    public static BigInteger probablePrime(int bits, Random random) { return new PrimeSearch(bits, 100, random).find(); }
    public boolean isProbablePrime(int certainty) { return certainty <= 0 || isPrime(); }

    public BigInteger nextProbablePrime() {
        if (signum < 0) throw new ArithmeticException("start < 0: " + this);
        BigInteger candidate = add(ONE);
        while (!candidate.isPrime()) candidate = candidate.add(ONE);
        return candidate;
    }

    public int compareTo(BigInteger other) {
        if (signum != other.signum) return signum < other.signum ? -1 : 1;
        int[] ours = mag, theirs = other.mag;
        if (ours.length != theirs.length) return ours.length < theirs.length ? -signum : signum;
        for (int i = ours.length - 1; i >= 0; i--) {
            if (ours[i] != theirs[i]) return (ours[i] & 0xffffffffL) < (theirs[i] & 0xffffffffL) ? -signum : signum;
        }
        return 0;
    }

    public boolean equals(Object other) { return other instanceof BigInteger && compareTo((BigInteger) other) == 0; }

    public int hashCode() {
        int hash = 0;
        for (int i = mag.length - 1; i >= 0; i--) hash = 31 * hash + mag[i];
        return signum * hash;
    }

    public byte[] toByteArray() {
        byte[] bytes = new byte[bitLength() / 8 + 1];
        for (int i = 0, lowest = lowestWord(); i < bytes.length; i++) bytes[bytes.length - 1 - i] = (byte) (word(i / 4, lowest) >> 8 * i);
        return bytes;
    }

    public int intValue() { return (int) longValue(); }

    public long longValue() {
        long low = mag.length > 0 ? mag[0] & 0xffffffffL : 0;
        return signum * (mag.length > 1 ? (long) mag[1] << 32 | low : low);
    }

    public byte byteValueExact() { return (byte) within(7, "byte"); }
    public short shortValueExact() { return (short) within(15, "short"); }
    public int intValueExact() { return (int) within(31, "int"); }
    public long longValueExact() { return within(63, "long"); }

    private long within(int bits, String type) {
        if (bitLength() > bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }

    public native float floatValue();
    public native double doubleValue();

    public String toString() { return toString(10); }
    public String toString(int radix) { return signum == 0 ? "0" : print(radix); }

    private native String print(int radix);

    public BigInteger parallelMultiply(BigInteger other) { return multiply(other); }
}
