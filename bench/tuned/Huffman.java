//JAVA_OPTIONS -Xms128m -Xmx128m -XX:+UseSerialGC

import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;

/** Compresses a text with a Huffman code, and reads it back. */
public class Huffman {
    static class Node implements Comparable<Node> {
        char letter;
        int count;
        Node left, right;

        Node(char letter, int count, Node left, Node right) {
            this.letter = letter;
            this.count = count;
            this.left = left;
            this.right = right;
        }

        public int compareTo(Node other) {
            return Integer.compare(count, other.count);
        }
    }

    static void assign(Node node, String code, Map<Character, String> codes) {
        if (node.left == null) {
            codes.put(node.letter, code);
        } else {
            assign(node.left, code + "0", codes);
            assign(node.right, code + "1", codes);
        }
    }

    public static void main(String[] args) {
        String[] words = "the quick brown fox jumps over a lazy dog while five boxing wizards watch".split(" ");
        Random random = new Random(7);
        StringBuilder source = new StringBuilder();
        while (source.length() < 1500000) {
            source.append(words[random.nextInt(words.length)]).append(' ');
        }
        String text = source.toString();

        Map<Character, Integer> counts = new HashMap<>();
        for (char c : text.toCharArray()) {
            counts.put(c, counts.getOrDefault(c, 0) + 1);
        }
        PriorityQueue<Node> queue = new PriorityQueue<>();
        counts.forEach((letter, count) -> queue.add(new Node(letter, count, null, null)));
        while (queue.size() > 1) {
            Node a = queue.poll(), b = queue.poll();
            queue.add(new Node('\0', a.count + b.count, a, b));
        }
        Node root = queue.poll();
        Map<Character, String> codes = new HashMap<>();
        assign(root, "", codes);

        StringBuilder bits = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            bits.append(codes.get(text.charAt(i)));
        }
        StringBuilder decoded = new StringBuilder();
        Node at = root;
        for (int i = 0; i < bits.length(); i++) {
            at = bits.charAt(i) == '0' ? at.left : at.right;
            if (at.left == null) {
                decoded.append(at.letter);
                at = root;
            }
        }
        System.out.println(bits.length() + " bits, same text: " + decoded.toString().equals(text));
    }
}
