package java.util.regex;

public class PatternSyntaxException extends IllegalArgumentException {
    PatternSyntaxException(String message) { super(message); }

    public PatternSyntaxException(String description, String pattern, int index) {
        super(description + (index < 0 ? "" : " near index " + index) + "\n" + pattern + (index < 0 || index >= pattern.length() ? "" : "\n" + " ".repeat(index) + "^"));
    }

    private String heading() { return getMessage().substring(0, getMessage().indexOf('\n')); }

    public String getDescription() { return heading().replaceFirst(" near index \\d+$", ""); }

    public int getIndex() { return heading().equals(getDescription()) ? -1 : Integer.parseInt(heading().substring(heading().lastIndexOf(' ') + 1)); }

    public String getPattern() { return getMessage().substring(heading().length() + 1).replaceFirst("\n *\\^$", ""); }
}
