import java.math.*;
import java.util.regex.Pattern;

/** Gives each method awkward texts and indices, and prints a digest of its results and of which calls throw. */
public class Edges {
    interface Call {
        Object on(String s, String u, int i, int j);
    }

    static final String[] TEXTS = {null, "", "12", "a%sa", "\u4e16a\ud83d\ude00", "xy".repeat(4100)};
    static final int[] INTS = {Integer.MIN_VALUE, -1, 0, 1, 2, 4, 0x4e16, Integer.MAX_VALUE};

    static void check(String name, Call call) {
        int digest = 0;
        for (String s : TEXTS) for (String u : TEXTS) for (int i : INTS) for (int j : INTS) {
            if (s == null || s.length() > 99 && (u == s || j > 1)) continue;
            try {
                digest = 31 * digest + String.valueOf(call.on(s, u, i, j)).hashCode();
            } catch (RuntimeException e) {
                digest = 31 * digest + 1;
            }
        }
        System.out.println(name + " " + digest);
    }

    static String copied(String s, int end, int at) {
        char[] target = new char[5];
        s.getChars(1, end, target, at);
        return new String(target);
    }

    static Object resized(String s, int length, int at) {
        StringBuilder builder = new StringBuilder(s);
        builder.setLength(length % 20000);
        builder.setCharAt(at, (char) length);
        return builder;
    }

    public static void main(String[] args) {
        check("s.charAt(i)", (s, u, i, j) -> s.charAt(i));
        check("s.substring(i, j)", (s, u, i, j) -> s.substring(i, j));
        check("s.indexOf(i, j)", (s, u, i, j) -> s.indexOf(i, j));
        check("s.lastIndexOf(i, j)", (s, u, i, j) -> s.lastIndexOf(i, j));
        check("s.indexOf(u, i)", (s, u, i, j) -> s.indexOf(u, i));
        check("s.lastIndexOf(u, i)", (s, u, i, j) -> s.lastIndexOf(u, i));
        check("s.startsWith(u, i)", (s, u, i, j) -> s.startsWith("" + u, i));
        check("s.regionMatches(true, i, u, j, 1)", (s, u, i, j) -> s.regionMatches(true, i, "" + u, j, 1));
        check("s.regionMatches(0, u, i, j)", (s, u, i, j) -> s.regionMatches(0, u, i, j));
        check("s.concat(u)", (s, u, i, j) -> s.concat(u));
        check("s.replace(u, TEXTS[4])", (s, u, i, j) -> s.replace(u, TEXTS[4]));
        check("s.compareTo(u)", (s, u, i, j) -> s.compareTo(u));
        check("s.equals(u)", (s, u, i, j) -> s.equals(u));
        check("s + u + i", (s, u, i, j) -> s + u + i);
        check("s.codePointAt(i)", (s, u, i, j) -> s.codePointAt(i));
        check("s.repeat(Math.min(i, 3))", (s, u, i, j) -> s.repeat(Math.min(i, 3)));
        check("s.split(u, i).length", (s, u, i, j) -> s.split(u + "a", i).length);
        check("s.replaceAll(\"a|\\\\W\", u)", (s, u, i, j) -> s.replaceAll("a|\\W", u));
        check("new String(s.toCharArray(), i, j)", (s, u, i, j) -> new String(s.toCharArray(), i, j));
        check("new String(s.getBytes(), i, j)", (s, u, i, j) -> new String(s.getBytes(), i, j));
        check("new String(new int[] {i}, 0, j).length()", (s, u, i, j) -> new String(new int[] {i}, 0, j % 3).length());
        check("new StringBuilder(s).insert(i, u)", (s, u, i, j) -> new StringBuilder(s).insert(i, u));
        check("new StringBuilder(s).replace(i, j, u)", (s, u, i, j) -> new StringBuilder(s).replace(i, j, u));
        check("new StringBuilder(s).delete(i, j)", (s, u, i, j) -> new StringBuilder(s).delete(i, j));
        check("new StringBuilder(s).deleteCharAt(i)", (s, u, i, j) -> new StringBuilder(s).deleteCharAt(i));
        check("new StringBuilder(s).append(u, i, j)", (s, u, i, j) -> new StringBuilder(s).append(u, i, j));
        check("new StringBuilder(s).append(u.toCharArra", (s, u, i, j) -> new StringBuilder(s).append(u.toCharArray(), i, j));
        check("new StringBuilder(s).append(u).append((c", (s, u, i, j) -> new StringBuilder(s).append(u).append((char) i).append(j).reverse());
        check("new StringBuffer(s).substring(i, j)", (s, u, i, j) -> new StringBuffer(s).substring(i, j));
        check("new StringBuffer(s).indexOf(u, i)", (s, u, i, j) -> new StringBuffer(s).indexOf(u, i));
        check("new StringBuffer(s).lastIndexOf(u, i)", (s, u, i, j) -> new StringBuffer(s).lastIndexOf(u, i));
        check("copied(s, i, j)", (s, u, i, j) -> copied(s, i, j));
        check("resized(s, i, j)", (s, u, i, j) -> resized(s, i, j));
        check("Integer.parseInt(s, i)", (s, u, i, j) -> Integer.parseInt(s, i));
        check("Long.toString(i, j)", (s, u, i, j) -> Long.toString(i, j));
        check("Character.digit(i, j)", (s, u, i, j) -> Character.digit(i, j));
        check("Character.toUpperCase(i) + ", (s, u, i, j) -> Character.toUpperCase(i) + " " + Character.isLetter(i));
        check("Double.parseDouble(s)", (s, u, i, j) -> Double.parseDouble(s));
        check("String.format(s, u, i)", (s, u, i, j) -> String.format(s, u, i));
        check("String.format(\"%c\", i)", (s, u, i, j) -> String.format("%c", i));
        check("Pattern.compile(", (s, u, i, j) -> Pattern.compile("a*").matcher(s).find(i));
        check("new BigInteger(s, i)", (s, u, i, j) -> new BigInteger(s, i));
        check("new BigDecimal(s).setScale(i % 9, j)", (s, u, i, j) -> new BigDecimal(s).setScale(i % 9, j));
        check("BigInteger.valueOf(i).shiftRight(j % 99)", (s, u, i, j) -> BigInteger.valueOf(i).shiftRight(j % 99).pow(j % 5));
    }
}
