package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    PatternSyntaxException(String message) { super(message); }
}
