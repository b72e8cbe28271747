package java.util;

public class MissingFormatWidthException extends IllegalFormatException {
    public MissingFormatWidthException(String specifier) { super(Objects.requireNonNull(specifier)); }

    public String getFormatSpecifier() { return getMessage(); }
}
