//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Compresses generated prose with LZW and checks that it expands again. */
public class Compressor {
    private static final String[] VOCABULARY =
            "the a river stone runs under over quiet old bridge and light falls on every green field".split(" ");

    static List<Integer> compress(String text) {
        Map<String, Integer> dictionary = new HashMap<>();
        for (char c = 0; c < 128; c++) {
            dictionary.put(String.valueOf(c), (int) c);
        }
        List<Integer> codes = new ArrayList<>();
        String current = "";
        for (char c : text.toCharArray()) {
            String longer = current + c;
            if (dictionary.containsKey(longer)) {
                current = longer;
            } else {
                codes.add(dictionary.get(current));
                dictionary.put(longer, dictionary.size());
                current = String.valueOf(c);
            }
        }
        codes.add(dictionary.get(current));
        return codes;
    }

    static String expand(List<Integer> codes) {
        List<String> dictionary = new ArrayList<>();
        for (char c = 0; c < 128; c++) {
            dictionary.add(String.valueOf(c));
        }
        String previous = dictionary.get(codes.get(0));
        StringBuilder text = new StringBuilder(previous);
        for (int code : codes.subList(1, codes.size())) {
            String entry = code < dictionary.size() ? dictionary.get(code) : previous + previous.charAt(0);
            text.append(entry);
            dictionary.add(previous + entry.charAt(0));
            previous = entry;
        }
        return text.toString();
    }

    public static void main(String[] args) {
        Random random = new Random(4);
        long codeCount = 0;
        long checksum = 0;
        int intact = 0;
        for (int chapter = 0; chapter < 6; chapter++) {
            StringBuilder prose = new StringBuilder();
            while (prose.length() < 60_000) {
                prose.append(VOCABULARY[random.nextInt(VOCABULARY.length)]);
                prose.append(random.nextInt(10) == 0 ? ".\n" : " ");
            }
            List<Integer> codes = compress(prose.toString());
            codeCount += codes.size();
            checksum = checksum * 31 + codes.hashCode();
            if (expand(codes).contentEquals(prose)) {
                intact++;
            }
        }
        System.out.println("codes " + codeCount);
        System.out.println("checksum " + checksum);
        System.out.println("intact " + intact);
    }
}
