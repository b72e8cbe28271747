package java.math;

public final class MathContext implements java.io.Serializable {
    public static final MathContext UNLIMITED = new MathContext(0);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private final int precision;
    private final RoundingMode roundingMode;

    public MathContext(int precision) { this(precision, RoundingMode.HALF_UP); }

    public MathContext(int precision, RoundingMode rounding) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        this.precision = precision;
        roundingMode = java.util.Objects.requireNonNull(rounding, "null RoundingMode");
    }

    public int getPrecision() { return precision; }

    public RoundingMode getRoundingMode() { return roundingMode; }

    public String toString() { return "precision=" + precision + " roundingMode=" + roundingMode; }

    public int hashCode() { return precision + roundingMode.hashCode() * 59; }

    public boolean equals(Object other) { return other instanceof MathContext that && precision == that.precision && roundingMode == that.roundingMode; }
}
