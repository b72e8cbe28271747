package java.nio.charset;

public final class CodingErrorAction {
    public static final CodingErrorAction IGNORE = new CodingErrorAction("IGNORE"), REPLACE = new CodingErrorAction("REPLACE"), REPORT = new CodingErrorAction("REPORT");

    private final String name;

    private CodingErrorAction(String name) { this.name = name; }

    public String toString() { return name; }
}
