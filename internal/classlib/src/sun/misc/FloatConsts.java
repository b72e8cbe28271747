package sun.misc;

public class FloatConsts {
    public static final float POSITIVE_INFINITY = Float.POSITIVE_INFINITY, NEGATIVE_INFINITY = Float.NEGATIVE_INFINITY, NaN = Float.NaN;
    public static final float MAX_VALUE = Float.MAX_VALUE, MIN_VALUE = Float.MIN_VALUE, MIN_NORMAL = Float.MIN_NORMAL;
    public static final int SIGNIFICAND_WIDTH = 24, EXP_BIAS = 127, MAX_EXPONENT = 127, MIN_EXPONENT = -126, MIN_SUB_EXPONENT = -149;
    public static final int SIGN_BIT_MASK = 1 << -1, SIGNIF_BIT_MASK = (1 << 23) - 1, EXP_BIT_MASK = ~(SIGN_BIT_MASK | SIGNIF_BIT_MASK);

    private FloatConsts() {}
}
