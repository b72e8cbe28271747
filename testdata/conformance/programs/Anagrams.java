import java.util.*;

/** Keeps a trie while it makes short-lived words. Arguments: words in the trie, queries. */
public class Anagrams {
    static class Node {
        final Node[] next = new Node[26];
    }

    static char[] query;

    public static void main(String[] args) {
        Node root = new Node();
        Random random = new Random(6);
        for (int w = Integer.parseInt(args[0]); w > 0; w--) {
            Node at = root;
            for (int i = 0; i < 7; i++) {
                int letter = random.nextInt(26);
                if (at.next[letter] == null) at.next[letter] = new Node();
                at = at.next[letter];
            }
        }
        for (int q = Integer.parseInt(args[1]); q > 0; q--) query = new char[200];
        System.out.println("letters " + root.next.length);
    }
}
