import java.util.Random;

/** Builds a trie of random words for each of several dictionaries. */
public class Trie {
    final Trie[] next = new Trie[26];
    boolean word;

    boolean add(String text) {
        Trie node = this;
        for (int i = 0; i < text.length(); i++) {
            int letter = text.charAt(i) - 'a';
            if (node.next[letter] == null) node.next[letter] = new Trie();
            node = node.next[letter];
        }
        boolean added = !node.word;
        node.word = true;
        return added;
    }

    public static void main(String[] args) {
        Random random = new Random(5);
        for (int dictionary = 1; dictionary <= 8; dictionary++) {
            Trie root = new Trie();
            int words = 0;
            for (int i = 0; i < 15000; i++) {
                StringBuilder text = new StringBuilder();
                for (int length = 4 + random.nextInt(6); length > 0; length--) text.append((char) ('a' + random.nextInt(26)));
                if (root.add(text.toString())) words++;
            }
            System.out.println("dictionary " + dictionary + " has " + words + " words");
        }
    }
}
