import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Counts random words in a map. Arguments: words, distinct words. */
public class WordCounts {
    public static void main(String[] args) {
        Random random = new Random(5);
        Map<String, Integer> counts = new HashMap<>();
        int distinct = Integer.parseInt(args[1]);
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            String word = new StringBuilder("word").append(random.nextInt(distinct)).toString();
            Integer count = counts.get(word);
            counts.put(word, count == null ? 1 : count + 1);
        }
        System.out.println("distinct " + counts.size());
    }
}
