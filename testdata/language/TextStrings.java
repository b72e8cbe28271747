import java.nio.charset.StandardCharsets;
import java.util.*;

public class TextStrings {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static void main(String[] args) throws Exception {
        for (String s : new String[] {"hello world", "h\u00e9llo w\u00f6rld", "hello \u4e16\u754c lo", "a\ud83d\ude00b lo ", ""}) {
            show(s.length(), s.isEmpty(), s.hashCode(), s.indexOf('l'), s.indexOf('l', 4), s.lastIndexOf('l'), s.indexOf(0x1f600));
            show(s.indexOf("lo"), s.lastIndexOf("lo"), s.indexOf(""), s.indexOf("", 99), s.lastIndexOf(""), s.lastIndexOf("l", -5));
            show(s.startsWith("he"), s.endsWith("ld"), s.startsWith("llo", 2), s.contains("o w"), s.compareTo("hello"));
            show(s.toUpperCase().hashCode(), s.toUpperCase().equalsIgnoreCase(s), s.replace('l', 'L').hashCode(), s.replace("lo", "").length());
            show(s.replace("", "-").length(), s.concat("!").length(), s.repeat(3).hashCode(), s.trim().length(), s.strip().length());
            show(s.getBytes(StandardCharsets.UTF_8), s.getBytes(StandardCharsets.ISO_8859_1), s.getBytes("UTF-16").length, s.getBytes("GBK").length);
            show(new String(s.getBytes("UTF-8"), "UTF-8").equals(s), new String(s.toCharArray()).equals(s), s.codePointCount(0, s.length()));
            show(s.substring(0) == s, new String(s) == s, new String(s).intern() == s, s.replace('#', '!') == s, s.substring(0, s.length() / 3).equals("hel"));
        }
        show("stra\u00dfe".toUpperCase(), "Apple".compareToIgnoreCase("aPPLY"), "abc".regionMatches(true, 1, "xBC", 1, 2));
        show("a,b,,c,,".split(","), "a,b,,c,,".split(",", -1), "a,b,c".split(",", 2), ",a".split(","), "".split(","), "abc".split(""));
        show("a.b".split("\\."), "a.b".split("."), " a  b ".split("\\s+"), "a|b".split("\\|"), ",".split(","));
        show(String.join("/", "a", "b"), String.join("", List.of("x", "y")), "a\nb\r\n\nc\n".lines().count(), "x\ny".indent(2), " \t".isBlank());
        show(String.valueOf(new char[] {'a', 'b', 'c'}, 1, 2), new String(new char[20000]).length(), new String(new byte[20000]).hashCode());
        show("banana".chars().filter(c -> c == 'a').count(), new String(new int[] {65, 0x1f600}, 0, 2).length());
        String none = null;
        char wide = '\u4e16';
        show(none + none, ("" + wide).length(), 1 + 2 + "" + 1 + 2, "" + 1.5f + 2.5 + 'c' + 7L + true + (byte) -1, ("a" + wide + "b").indexOf('b'));

        StringBuilder b = new StringBuilder();
        for (int i = 0; i < 12; i++) {
            b.append(i).append(',').append("abc");
            System.out.print(b.capacity() + " ");
        }
        show(b.length(), b.indexOf("10"), b.lastIndexOf("abc"), b.charAt(3), b.substring(50));
        b.setLength(6);
        show(b.insert(0, "<<").insert(3, 4.5).insert(1, 'x').toString(), b.reverse().toString(), b.delete(2, 4).toString(), b.deleteCharAt(0).toString());
        show(b.replace(1, 99, "end").toString(), b.append(b).append(b, 1, 3).append((String) null).append(new char[] {'y'}).toString());
        b.setCharAt(0, wide);
        b.setCharAt(0, 'z');
        show(b.toString().equals("z" + b.substring(1)), b.capacity());
        b.trimToSize();
        b.setLength(b.length() + 2);
        show(b.capacity(), (int) b.charAt(b.length() - 1), new StringBuilder("a\ud83d\ude00").reverse().codePointAt(0), new StringBuilder(0).append('a').capacity());
        StringBuffer buffer = new StringBuffer("abc").append(1L).append(2f).append(false).appendCodePoint('!');
        String before = buffer.toString();
        buffer.setCharAt(0, 'A');
        show(before, buffer, buffer.capacity(), "abc".contentEquals(new StringBuilder("abc")), b.compareTo(new StringBuilder("zz")));

        String[] words = {"b", "A", "c"};
        Arrays.sort(words, String.CASE_INSENSITIVE_ORDER);
        StringTokenizer tokens = new StringTokenizer(" a  b;c ", " ;");
        show(words, tokens.countTokens(), tokens.nextToken(), tokens.nextToken(), new StringJoiner(", ", "[", "]").add("x").add(null));
    }
}
