//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Generates arithmetic formulas, parses them into trees and evaluates them. */
public class Formulas {
    interface Node {
        long eval(Map<String, Long> variables);
    }

    record Binary(char operator, Node left, Node right) implements Node {
        public long eval(Map<String, Long> variables) {
            long a = left.eval(variables);
            long b = right.eval(variables);
            return switch (operator) {
                case '+' -> a + b;
                case '-' -> a - b;
                default -> a * b % 1_000_003;
            };
        }
    }

    private static final String[] NAMES = {"rate", "hours", "tax", "bonus"};
    private final String text;
    private int position;

    Formulas(String text) {
        this.text = text + ";";
    }

    private Node sum() {
        Node node = product();
        while (text.charAt(position) == '+' || text.charAt(position) == '-') {
            node = new Binary(text.charAt(position++), node, product());
        }
        return node;
    }

    private Node product() {
        Node node = atom();
        while (text.charAt(position) == '*') {
            node = new Binary(text.charAt(position++), node, atom());
        }
        return node;
    }

    private Node atom() {
        int start = position++;
        if (text.charAt(start) == '(') {
            Node inner = sum();
            position++;
            return inner;
        }
        while (Character.isLetterOrDigit(text.charAt(position))) {
            position++;
        }
        String token = text.substring(start, position);
        if (Character.isDigit(token.charAt(0))) {
            long value = Long.parseLong(token);
            return variables -> value;
        }
        return variables -> variables.get(token);
    }

    private static String generate(Random random, int depth) {
        if (depth == 0 || random.nextInt(8) == 0) {
            return random.nextBoolean() ? NAMES[random.nextInt(4)] : String.valueOf(random.nextInt(500));
        }
        String body = generate(random, depth - 1) + "+-*".charAt(random.nextInt(3)) + generate(random, depth - 1);
        return random.nextBoolean() ? "(" + body + ")" : body;
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        Map<String, Long> variables = new HashMap<>(Map.of("rate", 1L, "hours", 2L, "tax", 3L, "bonus", 4L));
        long characters = 0;
        long checksum = 0;
        for (int i = 0; i < 4_000; i++) {
            String source = generate(random, 6);
            characters += source.length();
            Node tree = new Formulas(source).sum();
            for (String name : NAMES) {
                variables.put(name, (long) random.nextInt(1000));
                checksum = checksum * 31 + tree.eval(variables);
            }
        }
        System.out.println("characters " + characters);
        System.out.println("checksum " + checksum);
    }
}
