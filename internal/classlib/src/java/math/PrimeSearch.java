package java.math;

import java.util.Random;

/** Finds a random prime, and draws from the generator as the JDK does, so that a seed gives the same one. */
final class PrimeSearch {
    private static final int SIEVED_FROM_BITS = 95, SIEVED_BELOW = 19200;

    private final int bits, certainty;
    private final Random random;

    PrimeSearch(int bits, int certainty, Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        this.bits = bits;
        this.certainty = certainty;
        this.random = random;
    }

    BigInteger find() { return bits < SIEVED_FROM_BITS ? byDrawing() : byCounting(); }

    private BigInteger byDrawing() {
        while (true) {
            BigInteger drawn = BigInteger.ZERO;
            for (int left = bits; left > 0; left -= 32) drawn = drawn.shiftLeft(32).or(BigInteger.valueOf(random.nextInt() & 0xffffffffL));
            drawn = drawn.mod(BigInteger.ONE.shiftLeft(bits)).setBit(bits - 1);
            if (bits > 2) drawn = drawn.setBit(0);
            if (bits < 4 || !(bits > 6 && hasFactorBelow(drawn, 42)) && passes(drawn)) return drawn;
        }
    }

    /** Tries the odd numbers after a random one, a stretch at a time. */
    private BigInteger byCounting() {
        int stretch = bits / 20 * 128;
        for (BigInteger start = BigInteger.ZERO; ; start = start.add(BigInteger.valueOf(stretch))) {
            if (start.bitLength() != bits) start = new BigInteger(bits, random).setBit(bits - 1).clearBit(0);
            boolean[] struck = sieve(start, stretch);
            for (int i = 1; i < stretch; i += 2) {
                BigInteger candidate = struck[i] ? null : start.add(BigInteger.valueOf(i));
                if (candidate == null || !passes(candidate)) continue;
                if (candidate.bitLength() == bits) return candidate;
                break;
            }
        }
    }

    private static boolean[] sieve(BigInteger start, int stretch) {
        boolean[] struck = new boolean[stretch], composite = new boolean[SIEVED_BELOW];
        for (int prime = 3; prime < SIEVED_BELOW; prime += 2) {
            if (composite[prime]) continue;
            for (int i = prime * prime; i < SIEVED_BELOW; i += prime) composite[i] = true;
            for (int i = (prime - remainder(start, prime)) % prime; i < stretch; i += prime) struck[i] = true;
        }
        return struck;
    }

    private static int remainder(BigInteger number, int divisor) { return number.mod(BigInteger.valueOf(divisor)).intValue(); }

    private static boolean hasFactorBelow(BigInteger number, int limit) {
        for (int divisor = 3; divisor < limit; divisor += 2) if (remainder(number, divisor) == 0) return true;
        return false;
    }

    /** The Miller-Rabin test, with fewer rounds for a longer number. */
    private boolean passes(BigInteger number) {
        int most = bits < 100 ? 50 : bits < 256 ? 27 : bits < 512 ? 15 : bits < 768 ? 8 : bits < 1024 ? 4 : 2;
        BigInteger last = number.subtract(BigInteger.ONE);
        int twos = last.getLowestSetBit();
        for (long rounds = Math.min(most, (certainty + 1L) / 2); rounds > 0; rounds--) {
            BigInteger base;
            do base = new BigInteger(number.bitLength(), random); while (base.bitLength() < 2 || base.compareTo(number) >= 0);
            BigInteger power = base.modPow(last.shiftRight(twos), number);
            if (power.equals(BigInteger.ONE)) continue;
            for (int i = 1; i < twos && !power.equals(last); i++) power = power.multiply(power).mod(number);
            if (!power.equals(last)) return false;
        }
        return bits < 100 || number.isProbablePrime(1);
    }
}
