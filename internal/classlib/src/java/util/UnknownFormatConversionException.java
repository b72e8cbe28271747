package java.util;

public class UnknownFormatConversionException extends IllegalFormatException {
    public UnknownFormatConversionException(String conversion) { super(quoting("Conversion = ", conversion)); }

    public String getConversion() { return quoted(); }
}
