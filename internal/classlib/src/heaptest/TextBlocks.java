package heaptest;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the compiler does to a text block, for the methods of String that do the same. */
public final class TextBlocks {
    private TextBlocks() {}

    /** The last line counts towards the margin even if it is blank. */
    public static String stripIndent(String text) {
        String[] lines = text.split("\r\n|[\r\n]", -1);
        int margin = Integer.MAX_VALUE;
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank() || i == lines.length - 1) margin = Math.min(margin, lines[i].length() - lines[i].stripLeading().length());
        }
        for (int i = 0; i < lines.length; i++) lines[i] = lines[i].isBlank() ? "" : lines[i].substring(margin).stripTrailing();
        return String.join("\n", lines);
    }

    public static String translateEscapes(String text) {
        return Pattern.compile("(?s)\\\\([0-3][0-7]{2}|[0-7]{1,2}|\r\n|.|$)").matcher(text).replaceAll(escape -> Matcher.quoteReplacement(meaning(escape.group(1))));
    }

    private static String meaning(String code) {
        char first = code.isEmpty() ? 0 : code.charAt(0);
        if (first == '\n' || first == '\r') return "";
        if (first >= '0' && first <= '7') return String.valueOf((char) Integer.parseInt(code, 8));
        int index = "btnfrs\"'\\".indexOf(first);
        if (index < 0) throw new IllegalArgumentException(String.format("Invalid escape sequence: \\%c \\\\u%04X", first, (int) first));
        return "\b\t\n\f\r \"'\\".substring(index, index + 1);
    }
}
