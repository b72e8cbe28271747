package heaptest;

import java.util.ArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The members of String that cut it into pieces or join those. They are here so that String stays quick to load. */
public final class Splitter {
    private Splitter() {}

    public static String[] split(String text, String regex, int limit) {
        int separator = plainCharacter(regex);
        if (separator < 0) return Pattern.compile(regex).split(text, limit);
        String[] pieces = null;
        int from = 0, count = 0;
        for (int at; count + 1 != limit && (at = text.indexOf(separator, from)) >= 0; from = at + 1) {
            pieces = with(pieces, count++, text.substring(from, at));
        }
        return finish(text, from, pieces, count, limit);
    }

    public static String[] split(String text, Matcher separators, int limit) {
        String[] pieces = null;
        int from = 0, count = 0;
        while (count + 1 != limit && separators.find()) {
            //#if Library.SplitSkipsEmptyStart
            if (separators.end() == 0) continue;
            //#endif
            pieces = with(pieces, count++, text.substring(from, separators.start()));
            from = separators.end();
        }
        return finish(text, from, pieces, count, limit);
    }

    /** The one character that a regex matches, or -1 if it is not that simple. */
    private static int plainCharacter(String regex) {
        if (regex.length() == 1) return "\\^$.|?*+()[{".indexOf(regex.charAt(0)) < 0 ? regex.charAt(0) : -1;
        boolean escaped = regex.length() == 2 && regex.charAt(0) == '\\' && !Character.isLetterOrDigit(regex.charAt(1));
        return escaped ? regex.charAt(1) : -1;
    }

    /** Stores a piece in an array that grows as the JDK's list of them does. That list is only charged, since C2 takes it apart. */
    private static String[] with(String[] pieces, int at, String piece) {
        if (pieces == null) pieces = new String[10];
        else if (at == pieces.length) pieces = first(pieces, at, at + at / 2);
        pieces[at] = piece;
        return pieces;
    }

    private static String[] first(String[] pieces, int count, int length) {
        String[] copy = new String[length];
        System.arraycopy(pieces, 0, copy, 0, count);
        return copy;
    }

    private static String[] finish(String text, int from, String[] pieces, int count, int limit) {
        Text.dropUnlessHot(24);
        if (from == 0) return new String[] {text};
        pieces = with(pieces, count++, text.substring(from));
        //#if Library.SplitCopiesDirectly
        Text.dropUnlessHot(32);
        //#else
        Text.drop(80);
        //#endif
        while (limit == 0 && count > 0 && pieces[count - 1].isEmpty()) count--;
        return first(pieces, count, count);
    }

    public static ArrayList<String> lines(String text) {
        ArrayList<String> lines = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int end = from;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') end++;
            lines.add(text.substring(from, end));
            from = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines;
    }

    public static String indent(String text, int by) {
        StringBuilder out = new StringBuilder();
        for (String line : lines(text)) {
            int blanks = line.length() - line.stripLeading().length();
            out.append(by >= 0 ? " ".repeat(by) + line : line.substring((int) Math.min(-(long) by, blanks))).append('\n');
        }
        return out.toString();
    }

    public static String[] withDelimiters(String text, Matcher separators, int limit) {
        String[] pieces = null;
        int from = 0, count = 0;
        while (count / 2 + 1 != limit && separators.find()) {
            if (separators.end() == 0) continue;
            pieces = with(pieces, count++, text.substring(from, separators.start()));
            pieces = with(pieces, count++, separators.group());
            from = separators.end();
        }
        return finish(text, from, pieces, count, limit);
    }

    //#if Library.JoinsInPlace
    public static String join(CharSequence delimiter, CharSequence[] parts) {
        String[] texts = new String[parts.length];
        for (int i = 0; i < parts.length; i++) texts[i] = String.valueOf(parts[i]);
        return Text.join("", "", delimiter.toString(), texts, texts.length);
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        String[] texts = new String[8];
        int count = 0;
        for (CharSequence part : parts) {
            if (count == texts.length) texts = java.util.Arrays.copyOf(texts, 2 * count);
            texts[count++] = String.valueOf(part);
        }
        return Text.join("", "", delimiter.toString(), texts, count);
    }
    //#else
    public static String join(CharSequence delimiter, CharSequence[] parts) {
        java.util.StringJoiner joiner = new java.util.StringJoiner(delimiter);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        java.util.StringJoiner joiner = new java.util.StringJoiner(delimiter);
        for (CharSequence part : parts) joiner.add(part);
        return joiner.toString();
    }
    //#endif
}
