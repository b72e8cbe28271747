import java.text.BreakIterator;
import java.util.*;
import java.util.regex.*;
import java.util.stream.IntStream;

public class Boundaries {
    static final String TEXT = "aab café éα e\u0301x _\u0301 ª €12٣\r\n😀👩‍💻漢 नमस्ते!";

    /** Prints a digest of the boundaries in a random text. */
    static void cut(BreakIterator breaks, String alphabet) {
        String[] parts = alphabet.split("~");
        Random random = new Random(1);
        int digest = 0;
        StringBuilder text = new StringBuilder();
        while (text.length() < 1500) text.append(parts[random.nextInt(parts.length)]);
        breaks.setText(text.toString());
        for (int at = breaks.first(); at != BreakIterator.DONE; at = breaks.next()) digest = digest * 31 + at;
        System.out.println(digest + " " + breaks.previous() + " " + breaks.following(40) + " " + breaks.preceding(40) + " " + breaks.isBoundary(40) + " " + breaks.preceding(0));
    }

    public static void main(String[] args) {
        for (String source : List.of("\\b", "(?U)\\b", "(?U)\\w+", "(?U)[\\d\\s]+", "(?U)\\p{Alpha}\\p{Lower}*", "(?iU)É", "\\p{IsAlphabetic}+", "\\p{javaLowerCase}+", "\\X",
            "\\p{IsEmoji}", "\\p{IsEmoji_Presentation}", "\\p{IsExtended_Pictographic}")) {
            System.out.println(source + " " + Pattern.compile(source).matcher(TEXT).results().map(found -> found.start() + "-" + found.end()).toList());
        }
        System.out.println(Pattern.compile("\\w+", Pattern.UNICODE_CHARACTER_CLASS).matcher("été").matches());
        cut(BreakIterator.getWordInstance(), "a~Bc~é~e\u0301~1~23~ ~ ~.~,~'~-~_~$~%~#~\n~\r~!~\"~😀~’~(~&~\t~—~@~:");
        cut(BreakIterator.getSentenceInstance(), "a~Bc~1~ ~. A~. b~.  1~.\nA~.\" A~.) a~... A~.a~.B~.1~.,~. \"A~. (a~,~'~-~\n~!~?~\"~😀~”~“~(~)~:");
        cut(BreakIterator.getCharacterInstance(), "a~\u0301~\r~\n~👩~\u200d~💻~🏽~🇫~🇷~\ufe0f~한~가~\u1100~\u1161~\u11a8~न~\u094d~\u093f~\u0600~\u200b~\u0e33~❤");
        IntStream.of(0, 10, 32, 127, 0xe9, 0x3b1, 0x4e2d, 0xac00, 0xd83d, 0xe000, 0x1f600, 0x378, 0x301, 0x2fe0)
            .forEach(c -> System.out.println(Character.getName(c) + "/" + Character.UnicodeScript.of(c) + "/" + Character.UnicodeBlock.of(c)));
        System.out.println(Character.UnicodeBlock.of('a') == Character.UnicodeBlock.BASIC_LATIN);
    }
}
