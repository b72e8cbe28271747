//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.HashMap;

/** Concatenates, cuts, compares and counts strings. */
public class Words {
    public static void main(String[] args) {
        HashMap<String, Integer> counts = new HashMap<>();
        int vowels = 0;
        for (int i = 0; i < 600000; i++) {
            String text = "word" + (i * 31 % 5003) + "-suffix";
            String word = text.substring(0, text.indexOf('-'));
            counts.merge(word, 1, Integer::sum);
            for (int at = 0; at < text.length(); at++) {
                if (text.charAt(at) == 'o' || text.charAt(at) == 'u') {
                    vowels++;
                }
            }
        }
        System.out.println("checksum " + counts.size() + " " + vowels);
    }
}
