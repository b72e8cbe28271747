/** Appends to one builder until memory runs out. */
public class Appender {
    public static void main(String[] args) {
        StringBuilder text = new StringBuilder();
        while (true) {
            text.append("the quick brown fox jumps over the lazy dog ");
        }
    }
}
