import java.util.regex.*;

/** JDK 8 has no escape for a grapheme. */
public class Graphemes {
    public static void main(String[] args) {
        try {
            Pattern.compile("a\\X");
        } catch (PatternSyntaxException e) {
            System.out.println(e.getMessage());
        }
    }
}
