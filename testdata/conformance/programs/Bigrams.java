import java.util.*;

/** Counts the pairs of words in a made-up text. Arguments: words, vocabulary. */
public class Bigrams {
    public static void main(String[] args) {
        int vocabulary = Integer.parseInt(args[1]);
        Map<String, Integer> counts = new HashMap<>();
        Random random = new Random(4);
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            String pair = new StringBuilder(200).append(random.nextInt(vocabulary)).append(' ').append(random.nextInt(vocabulary)).toString();
            Integer seen = counts.get(pair);
            counts.put(pair, seen == null ? 1 : seen + 1);
        }
        System.out.println("pairs " + counts.size());
    }
}
