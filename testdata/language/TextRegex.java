import java.util.*;
import java.util.regex.*;

public class TextRegex {
    static void findAll(String regex, String text) {
        StringBuilder out = new StringBuilder(regex + " ->");
        Matcher matcher = Pattern.compile(regex).matcher(text);
        while (matcher.find()) {
            out.append(" ").append(matcher.start()).append("-").append(matcher.end());
            for (int group = 1; group <= matcher.groupCount(); group++) out.append("(").append(matcher.group(group)).append(")");
        }
        System.out.println(out + " " + text.matches(regex) + " " + matcher.lookingAt());
    }

    public static void main(String[] args) {
        System.out.println(String.join("|", "1234567890".split("(?<=\\G...)")) + " " + "ab".replaceAll("x*", "-"));
        String text = "Foo bar_1, baz-22.\nqux\r\n3.14 aa\n";
        for (String regex : new String[] {
            "\\w+", "\\d+(\\.\\d+)?", "\\s+", "\\bba.", "[a-z&&[^aeiou]]+", "[^\\w\\s]", "[\\W\\d]+", "[a-c[x-z]]+", "[-.,]", "[]a]", "^.*$", "(?m)^.*$", "(?s).*", "aa$",
            "(?i)foo", "(?i:B)a(?=z)", "(\\w)\\1", "(?<word>\\p{Alpha}+)(\\p{Punct})", "(?<!b)a+", "o*+", "\\d{1,2}?", "\\Q.\\E", "(a)|(b)", "x?", "\\R", "\\p{Lu}", "(?x) b a # no", "\\x46\\u006f",
        }) {
            findAll(regex, text);
        }
        findAll("b|.", "a\ud83d\ude00b");
        System.out.println("2024-03-15".replaceAll("(\\d+)-(?<m>\\d+)-(\\d+)", "$3/${m}/$1 \\$") + " " + "aaa".replaceFirst("a", "b") + " " + "abc".replaceAll("", "-"));
        System.out.println(Pattern.compile("[a-c]").matcher("abd").replaceAll(match -> match.group().toUpperCase()) + " " + "a+b".split(Pattern.quote("+")).length);
        System.out.println(Arrays.toString("oneTwoThree".split("(?=[A-Z])")) + " " + Pattern.compile("A", Pattern.CASE_INSENSITIVE).matcher("a").matches());
        for (String regex : new String[] {"(", "[a", "*", "a)", "a{", "\\y"}) {
            try {
                Pattern.compile(regex);
            } catch (PatternSyntaxException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
