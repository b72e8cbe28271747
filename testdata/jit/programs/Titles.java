import java.util.*;

public class Titles {
    static String title(String sentence) {
        List<String> words = new ArrayList<>();
        for (String word : sentence.trim().split("\\s+")) words.add(word.substring(0, 1).toUpperCase() + word.substring(1).toLowerCase());
        return String.join(" ", words);
    }

    public static void main(String[] args) {
        long length = 0;
        for (int i = 0; i < 70000; i++) length += title(" the ART of  garbage collection, part " + i).length();
        System.out.println(length);
    }
}
