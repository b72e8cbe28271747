import java.util.*;

public class Undo {
    interface Command { void apply(StringBuilder text); }

    static Command typing(String word) { return text -> text.append(word); }

    public static void main(String[] args) {
        long length = 0;
        for (int session = 0; session < 30000; session++) {
            StringBuilder text = new StringBuilder();
            Deque<String> history = new ArrayDeque<>();
            for (int i = 0; i < 30; i++) {
                history.push(text.toString());
                typing(i % 2 == 0 ? "tick " : "tock ").apply(text);
                if (i % 7 == 6) text = new StringBuilder(history.pop());
            }
            length += text.length();
        }
        System.out.println(length);
    }
}
