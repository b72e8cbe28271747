/** Builds a long string with +=, which copies all of it each time. Argument: pieces. */
public class Concatenation {
    public static void main(String[] args) {
        String text = "";
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            text += "line " + i + "\n";
        }
        System.out.println("length " + text.length());
    }
}
