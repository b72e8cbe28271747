import java.util.*;

public class Brackets {
    static boolean balanced(String text) {
        Deque<Character> open = new ArrayDeque<>();
        for (char c : text.toCharArray()) {
            if (c == '(' || c == '[') open.push(c);
            else if (open.isEmpty() || open.pop() != (c == ')' ? '(' : '[')) return false;
        }
        return open.isEmpty();
    }

    public static void main(String[] args) {
        String[] samples = {"([][()])", "(()[)]", "[[[]]]()()", "(((", "[]()[]()[]"};
        int good = 0;
        for (int i = 0; i < 1200000; i++) if (balanced(samples[i % 5])) good++;
        System.out.println(good);
    }
}
