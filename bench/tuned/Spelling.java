//JAVA_OPTIONS -Xms128m -Xmx128m -XX:+UseSerialGC

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Keeps a dictionary in a trie, and suggests the words that are one edit from a misspelt one. */
public class Spelling {
    static class Node {
        final Map<Character, Node> children = new HashMap<>();
        boolean word;
    }

    static final String[] SYLLABLES = "an ber ca den el fo gin ha is jo ker li mon ne or pa ri sto tu ver".split(" ");
    static final Node root = new Node();

    static void add(String word) {
        Node node = root;
        for (char c : word.toCharArray()) {
            node = node.children.computeIfAbsent(c, key -> new Node());
        }
        node.word = true;
    }

    static boolean contains(String word) {
        Node node = root;
        for (int i = 0; i < word.length() && node != null; i++) {
            node = node.children.get(word.charAt(i));
        }
        return node != null && node.word;
    }

    static Set<String> suggestions(String word) {
        Set<String> found = new TreeSet<>();
        for (int i = 0; i < word.length(); i++) {
            String before = word.substring(0, i), after = word.substring(i + 1);
            if (contains(before + after)) {
                found.add(before + after);
            }
            for (char c = 'a'; c <= 'z'; c++) {
                for (String candidate : new String[] {before + c + after, before + c + word.substring(i)}) {
                    if (contains(candidate)) {
                        found.add(candidate);
                    }
                }
            }
        }
        return found;
    }

    static String invent(Random random) {
        StringBuilder word = new StringBuilder();
        for (int left = 2 + random.nextInt(3); left > 0; left--) {
            word.append(SYLLABLES[random.nextInt(SYLLABLES.length)]);
        }
        return word.toString();
    }

    public static void main(String[] args) {
        Random random = new Random(6);
        for (int i = 0; i < 30000; i++) {
            add(invent(random));
        }
        int suggested = 0;
        for (int i = 0; i < 8000; i++) {
            char[] letters = invent(random).toCharArray();
            letters[random.nextInt(letters.length)] = (char) ('a' + random.nextInt(26));
            suggested += suggestions(new String(letters)).size();
        }
        System.out.println(suggested + " suggestions; for \"canne\": " + suggestions("canne"));
    }
}
