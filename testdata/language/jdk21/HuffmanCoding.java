import java.io.*;
import java.util.*;
import java.util.zip.*;

public class HuffmanCoding {
    sealed interface Tree permits Leaf, Fork { int weight(); }
    record Leaf(char symbol, int weight) implements Tree {}
    record Fork(Tree left, Tree right, int weight) implements Tree {}

    static void codes(Tree tree, String prefix, Map<Character, String> into) {
        switch (tree) {
            case Leaf(char symbol, int weight) -> into.put(symbol, prefix);
            case Fork(Tree left, Tree right, int weight) -> {
                codes(left, prefix + 0, into);
                codes(right, prefix + 1, into);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        String text = "abracadabra alakazam ".repeat(20);
        Map<Character, Integer> counts = new HashMap<>();
        for (char c : text.toCharArray()) counts.merge(c, 1, Integer::sum);
        PriorityQueue<Tree> trees = new PriorityQueue<>(Comparator.comparingInt(Tree::weight));
        counts.forEach((c, n) -> trees.offer(new Leaf(c, n)));
        while (trees.size() > 1) {
            Tree a = trees.poll(), b = trees.poll();
            trees.offer(new Fork(a, b, a.weight() + b.weight()));
        }
        Map<Character, String> table = new TreeMap<>();
        codes(trees.peek(), "", table);
        System.out.println(table);
        BitSet bits = new BitSet();
        int at = 0;
        for (char c : text.toCharArray()) for (char bit : table.get(c).toCharArray()) bits.set(at++, bit == '1');
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(text.getBytes());
        }
        System.out.printf("plain %d, Huffman %d, gzip %d bytes%n", text.length(), bits.toByteArray().length, zipped.size());
    }
}
