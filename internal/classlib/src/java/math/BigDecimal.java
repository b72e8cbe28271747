package java.math;

/**
 * Digits that fit a long need no BigInteger, and the common operations on them are here. The others are native, and charge the
 * garbage of the JDK's. A rounding mode is passed by its ordinal, and a precision of 0 asks for the exact result.
 */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3;
    public static final int ROUND_HALF_UP = 4, ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

    /** Stands for digits that are in intVal alone. */
    private static final long INFLATED = Long.MIN_VALUE;
    /** From 0 to 10, and then zero at the scales from 1 to 15, once asked for. */
    private static final BigDecimal[] SHARED = new BigDecimal[26];

    public static final BigDecimal ZERO = valueOf(0);
    public static final BigDecimal ONE = valueOf(1);
    public static final BigDecimal TWO = valueOf(2);
    public static final BigDecimal TEN = valueOf(10);

    private long intCompact;
    private BigInteger intVal;
    private int scale;
    private int precision; // 0 until it is asked for
    private String stringCache;

    private BigDecimal(long digits, int scale) {
        intCompact = digits;
        this.scale = scale;
        if (digits == INFLATED) intVal = BigInteger.valueOf(digits);
    }

    public BigDecimal(BigInteger digits, int scale) {
        intCompact = digits.bitLength() < 64 ? digits.longValue() : INFLATED;
        intVal = digits;
        this.scale = scale;
    }

    public BigDecimal(int value) { intCompact = value; }
    public BigDecimal(long value) { this(value, 0); }
    public BigDecimal(double value) { setExactly(value); }
    public BigDecimal(BigInteger value) { this(value, 0); }
    public BigDecimal(char[] text) { this(text, 0, text.length); }
    public BigDecimal(String val) { this(val.toCharArray()); }

    public BigDecimal(char[] text, int offset, int length) {
        if ((offset | length) < 0 || length > text.length - offset) throw new NumberFormatException("Bad offset or length arguments for char[] input.");
        parse(text, offset, length);
    }

    public BigDecimal(int value, MathContext context) { this(value); fit(context); }
    public BigDecimal(long value, MathContext context) { this(value); fit(context); }
    public BigDecimal(double value, MathContext context) { this(value); fit(context); }
    public BigDecimal(BigInteger value, MathContext context) { this(value); fit(context); }
    public BigDecimal(BigInteger digits, int scale, MathContext context) { this(digits, scale); fit(context); }
    public BigDecimal(char[] text, MathContext context) { this(text); fit(context); }
    public BigDecimal(char[] text, int offset, int length, MathContext context) { this(text, offset, length); fit(context); }
    public BigDecimal(String val, MathContext context) { this(val); fit(context); }

    private native void setExactly(double value);
    private native void parse(char[] text, int offset, int length);
    private native void fit(int precision, int rounding);

    /** Rounds a number that is being constructed. */
    private void fit(MathContext context) { fit(context.getPrecision(), mode(context)); }

    private static int mode(MathContext context) { return context.getRoundingMode().ordinal(); }

    public static BigDecimal valueOf(long value) { return valueOf(value, 0); }
    public static BigDecimal valueOf(double value) { return new BigDecimal(String.valueOf(value)); }

    public static BigDecimal valueOf(long digits, int scale) {
        boolean shared = scale == 0 ? digits >= 0 && digits <= 10 : digits == 0 && scale > 0 && scale < 16;
        if (!shared) return new BigDecimal(digits, scale);
        int at = scale == 0 ? (int) digits : 10 + scale;
        return SHARED[at] == null ? SHARED[at] = new BigDecimal(digits, scale) : SHARED[at];
    }

    /** Digits with zeros appended, or INFLATED. */
    private static long raised(long digits, long zeros) {
        for (; zeros > 0 && digits != 0; zeros--, digits *= 10) if (digits > Long.MAX_VALUE / 10 || digits < -Long.MAX_VALUE / 10) return INFLATED;
        return digits;
    }

    private long digitsAt(int larger) { return raised(intCompact, (long) larger - scale); }

    public BigDecimal add(BigDecimal other) { return sum(other, 1); }
    public BigDecimal subtract(BigDecimal other) { return sum(other, -1); }

    private BigDecimal sum(BigDecimal other, int sign) {
        int common = scale < other.scale ? other.scale : scale;
        long x = digitsAt(common), y = sign * other.digitsAt(common), sum = x + y;
        return x == INFLATED || y == INFLATED || ((x ^ sum) & (y ^ sum)) < 0 ? sum(other, sign, 0, 0) : valueOf(sum, common);
    }

    public BigDecimal multiply(BigDecimal other) {
        long x = intCompact, y = other.intCompact, places = (long) scale + other.scale;
        boolean fits = x != INFLATED && y != INFLATED && Math.abs((double) x * y) < 9e18 && places == (int) places;
        return fits ? valueOf(x * y, (int) places) : product(other, 0, 0);
    }

    private native BigDecimal sum(BigDecimal other, int sign, int precision, int rounding);
    private native BigDecimal product(BigDecimal other, int precision, int rounding);
    private native BigDecimal divideToScale(BigDecimal divisor, int scale, int rounding);
    private native BigDecimal divideToPrecision(BigDecimal divisor, int precision, int rounding);
    private native BigDecimal wholeQuotient(BigDecimal divisor, int precision);
    private native BigDecimal rounded(int precision, int rounding);
    private native BigDecimal root(int precision, int rounding);
    private native BigDecimal power(int exponent);

    public BigDecimal add(BigDecimal other, MathContext context) { return sum(other, 1, context.getPrecision(), mode(context)); }
    public BigDecimal subtract(BigDecimal other, MathContext context) { return sum(other, -1, context.getPrecision(), mode(context)); }
    public BigDecimal multiply(BigDecimal other, MathContext context) { return product(other, context.getPrecision(), mode(context)); }
    public BigDecimal divide(BigDecimal divisor) { return divideToPrecision(divisor, 0, ROUND_UNNECESSARY); }
    public BigDecimal divide(BigDecimal divisor, MathContext context) { return divideToPrecision(divisor, context.getPrecision(), mode(context)); }
    public BigDecimal divide(BigDecimal divisor, RoundingMode rounding) { return divide(divisor, scale, rounding); }
    public BigDecimal divide(BigDecimal divisor, int rounding) { return divide(divisor, scale, rounding); }
    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode rounding) { return divide(divisor, scale, rounding.ordinal()); }
    public BigDecimal divide(BigDecimal divisor, int scale, int rounding) { return divideToScale(divisor, scale, checked(rounding)); }
    public BigDecimal divideToIntegralValue(BigDecimal divisor) { return wholeQuotient(divisor, 0); }
    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext context) { return wholeQuotient(divisor, context.getPrecision()); }
    public BigDecimal remainder(BigDecimal divisor) { return divideAndRemainder(divisor)[1]; }
    public BigDecimal remainder(BigDecimal divisor, MathContext context) { return divideAndRemainder(divisor, context)[1]; }
    public BigDecimal[] divideAndRemainder(BigDecimal divisor) { return withRemainder(divideToIntegralValue(divisor), divisor); }
    public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext context) { return withRemainder(divideToIntegralValue(divisor, context), divisor); }

    private BigDecimal[] withRemainder(BigDecimal quotient, BigDecimal divisor) { return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))}; }

    private static int checked(int rounding) {
        if (rounding < ROUND_UP || rounding > ROUND_UNNECESSARY) throw new IllegalArgumentException("Invalid rounding mode");
        return rounding;
    }

    public BigDecimal sqrt(MathContext context) { return root(context.getPrecision(), mode(context)); }

    public BigDecimal pow(int exponent) {
        if (exponent < 0 || exponent > 999999999) throw new ArithmeticException("Invalid operation");
        return power(exponent);
    }

    /** As ANSI X3.274 has it: each product is rounded, with a few digits to spare. */
    public BigDecimal pow(int exponent, MathContext context) {
        if (context.getPrecision() == 0) return pow(exponent);
        if (exponent < -999999999 || exponent > 999999999) throw new ArithmeticException("Invalid operation");
        if (exponent == 0) return ONE;
        int size = Math.abs(exponent);
        if (length(size) > context.getPrecision()) throw new ArithmeticException("Invalid operation");
        MathContext spare = new MathContext(context.getPrecision() + length(size) + 1, context.getRoundingMode());
        BigDecimal power = ONE;
        for (int bit = Integer.highestOneBit(size); bit != 0; bit >>>= 1) {
            if (power != ONE) power = power.multiply(power, spare);
            if ((size & bit) != 0) power = power.multiply(this, spare);
        }
        return (exponent < 0 ? ONE.divide(power, spare) : power).round(context);
    }

    public BigDecimal setScale(int places) { return setScale(places, ROUND_UNNECESSARY); }
    public BigDecimal setScale(int places, RoundingMode rounding) { return setScale(places, rounding.ordinal()); }

    public BigDecimal setScale(int places, int rounding) {
        checked(rounding);
        if (places == scale) return this;
        long digits = places > scale || intCompact == 0 ? digitsAt(places) : INFLATED;
        return digits == INFLATED ? divideToScale(ONE, places, rounding) : valueOf(digits, places);
    }

    public BigDecimal round(MathContext context) {
        return context.getPrecision() == 0 || precision() <= context.getPrecision() ? this : rounded(context.getPrecision(), mode(context));
    }

    public native BigDecimal stripTrailingZeros();

    public BigDecimal scaleByPowerOfTen(int power) { return rescaled((long) scale - power); }
    public BigDecimal movePointLeft(int places) { return moved((long) scale + places); }
    public BigDecimal movePointRight(int places) { return moved((long) scale - places); }

    private BigDecimal moved(long places) { return places < 0 ? rescaled(places).setScale(0) : rescaled(places); }

    private BigDecimal rescaled(long places) {
        if (places != (int) places && signum() != 0) throw new ArithmeticException(places > 0 ? "Underflow" : "Overflow");
        int nearest = (int) Math.max(Integer.MIN_VALUE, Math.min(places, Integer.MAX_VALUE));
        return intVal == null ? new BigDecimal(intCompact, nearest) : new BigDecimal(intVal, nearest);
    }

    public BigDecimal negate() { return intCompact == INFLATED ? new BigDecimal(intVal.negate(), scale) : valueOf(-intCompact, scale); }
    public BigDecimal negate(MathContext context) { return negate().round(context); }
    public BigDecimal abs() { return signum() < 0 ? negate() : this; }
    public BigDecimal abs(MathContext context) { return abs().round(context); }
    public BigDecimal plus() { return this; }
    public BigDecimal plus(MathContext context) { return round(context); }
    public BigDecimal min(BigDecimal other) { return compareTo(other) <= 0 ? this : other; }
    public BigDecimal max(BigDecimal other) { return compareTo(other) >= 0 ? this : other; }
    public BigDecimal ulp() { return valueOf(1, scale); }

    public int signum() { return intCompact == INFLATED ? intVal.signum() : Long.signum(intCompact); }
    public int scale() { return scale; }
    public int precision() { return precision != 0 ? precision : (precision = intCompact == INFLATED ? countDigits() : length(intCompact)); }

    private native int countDigits();

    private static int length(long digits) {
        int length = 1;
        while ((digits /= 10) != 0) length++;
        return length;
    }

    public BigInteger unscaledValue() { return intVal == null ? BigInteger.valueOf(intCompact) : intVal; }
    public BigInteger toBigInteger() { return setScale(0, ROUND_DOWN).unscaledValue(); }
    public BigInteger toBigIntegerExact() { return setScale(0).unscaledValue(); }
    public int intValue() { return (int) longValue(); }

    public long longValue() {
        if (intCompact != INFLATED && scale == 0) return intCompact;
        return precision() <= scale || scale <= -64 ? 0 : toBigInteger().longValue(); // 2^64 divides 10^64
    }

    public byte byteValueExact() { return (byte) within(8); }
    public short shortValueExact() { return (short) within(16); }
    public int intValueExact() { return (int) within(32); }
    public long longValueExact() { return within(64); }

    private long within(int bits) {
        if (signum() == 0) return 0;
        BigDecimal whole = (long) precision() - scale > 19 ? null : setScale(0);
        boolean fits = whole != null && (whole.intCompact != INFLATED || whole.intVal.bitLength() < 64);
        if (!fits || whole.intCompact << -bits >> -bits != whole.intCompact) throw new ArithmeticException("Overflow");
        return whole.intCompact;
    }

    public native float floatValue();
    public native double doubleValue();

    public int compareTo(BigDecimal val) {
        int common = scale < val.scale ? val.scale : scale;
        long x = digitsAt(common), y = val.digitsAt(common);
        return x == INFLATED || y == INFLATED ? compare(val) : x < y ? -1 : x > y ? 1 : 0;
    }

    private native int compare(BigDecimal other);

    public boolean equals(Object other) { return other instanceof BigDecimal && scale == ((BigDecimal) other).scale && compareTo((BigDecimal) other) == 0; }

    public int hashCode() {
        long size = Math.abs(intCompact);
        return 31 * (intCompact == INFLATED ? intVal.hashCode() : signum() * (31 * (int) (size >>> 32) + (int) size)) + scale;
    }

    /** The exponent, if one is needed, is a multiple of the step; with 0 there is none. */
    private native String print(int step);

    public String toString() { return stringCache == null ? stringCache = print(1) : stringCache; }
    public String toPlainString() { return print(0); }
    public String toEngineeringString() { return print(3); }
}
