package sun.misc;

public class DoubleConsts {
    public static final double POSITIVE_INFINITY = Double.POSITIVE_INFINITY, NEGATIVE_INFINITY = Double.NEGATIVE_INFINITY, NaN = Double.NaN;
    public static final double MAX_VALUE = Double.MAX_VALUE, MIN_VALUE = Double.MIN_VALUE, MIN_NORMAL = Double.MIN_NORMAL;
    public static final int SIGNIFICAND_WIDTH = 53, EXP_BIAS = 1023, MAX_EXPONENT = 1023, MIN_EXPONENT = -1022, MIN_SUB_EXPONENT = -1074;
    public static final long SIGN_BIT_MASK = 1L << -1, SIGNIF_BIT_MASK = (1L << 52) - 1, EXP_BIT_MASK = ~(SIGN_BIT_MASK | SIGNIF_BIT_MASK);

    private DoubleConsts() {}
}
