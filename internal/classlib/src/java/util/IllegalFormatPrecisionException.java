package java.util;

public class IllegalFormatPrecisionException extends IllegalFormatException {
    public IllegalFormatPrecisionException(int precision) { super(Integer.toString(precision)); }

    public int getPrecision() { return Integer.parseInt(getMessage()); }
}
