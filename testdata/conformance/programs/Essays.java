import java.util.*;

/** Writes essays of random words, and files one in eight by its title. */
public class Essays {
    static final String[] WORDS = {"river", "stone", "because", "light", "under", "morning", "a", "travels", "quietly", "the"};

    public static void main(String[] args) {
        Random random = new Random(21);
        Map<String, String> filed = new TreeMap<>();
        long letters = 0;
        for (int i = 0; i < 7000; i++) {
            StringBuilder essay = new StringBuilder();
            for (int words = 400 + random.nextInt(800); words > 0; words--) essay.append(WORDS[random.nextInt(WORDS.length)]).append(' ');
            String text = essay.toString();
            letters += text.length();
            if (i % 8 == 0) filed.put("essay " + i, text);
        }
        System.out.println("filed " + filed.size() + " of " + letters + " letters");
    }
}
