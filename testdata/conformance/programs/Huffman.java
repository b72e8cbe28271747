import java.util.*;

/** Builds a Huffman tree for each block of data, and keeps the latest trees and packed blocks. */
public class Huffman {
    static class Node {
        final int weight;
        final Node left, right;

        Node(int weight, Node left, Node right) {
            this.weight = weight;
            this.left = left;
            this.right = right;
        }

        int bits(int depth) { return left == null ? depth * weight : left.bits(depth + 1) + right.bits(depth + 1); }
    }

    public static void main(String[] args) {
        Random random = new Random(6);
        Deque<Object[]> recent = new ArrayDeque<>();
        long packed = 0;
        for (int block = 0; block < 2500; block++) {
            byte[] data = new byte[16000];
            random.nextBytes(data);
            int[] counts = new int[256];
            for (byte b : data) counts[b & (b >> 1) & 255]++;
            PriorityQueue<Node> nodes = new PriorityQueue<>((a, b) -> a.weight - b.weight);
            for (int count : counts) nodes.add(new Node(count, null, null));
            while (nodes.size() > 1) {
                Node a = nodes.poll(), b = nodes.poll();
                nodes.add(new Node(a.weight + b.weight, a, b));
            }
            byte[] out = new byte[nodes.peek().bits(0) / 8];
            packed += out.length;
            recent.addLast(new Object[] {nodes.peek(), out});
            if (recent.size() > 400) recent.removeFirst();
        }
        System.out.println("packed into " + packed + " bytes");
    }
}
