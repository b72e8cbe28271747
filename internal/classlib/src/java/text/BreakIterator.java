package java.text;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** It finds all the boundaries of a text at once, with a regular expression for one piece. */
public class BreakIterator extends heaptest.Uncompared {
    public static final int DONE = -1;

    private static final String MARKS = "[\\p{Mn}\\p{Me}]*+", LETTERS = "(?:[\\p{L}\\p{Mc}]" + MARKS + ")++", DIGITS = "(?:\\p{N}" + MARKS + ")++";
    private static final String WORD = LETTERS + "(?:[\\p{Pd}\\p{Pc}\"'.]" + LETTERS + ")*", NUMBER = DIGITS + "(?:[\"',.]" + DIGITS + ")*";
    private static final String MIXED = "(?:" + NUMBER + WORD + ")*(?:" + NUMBER + "[%&\u00a2\u2030]?)?";
    private static final String WORDS = "(?:" + WORD + "|[\\p{Sc}#.&&[^\u00a2]](?=\\p{N})|(?=\\p{N}))" + MIXED
        + "|(?=[\\p{Zs}\t\r\n\f])(?:[\\p{Zs}\t]" + MARKS + ")*\r?[\n\f]?|." + MARKS;

    private static final String SPACE = "[\t\r\n\f\\p{Zs}]", CLOSING = "\\p{Pe}\\p{Pf}\"'", STOP = "\\.[." + CLOSING + "]*+", OPENING = "[\\p{Ps}\\p{Pi}\"']\\p{L}";
    private static final String SENTENCES = ".*?(?:[!?][!?." + CLOSING + "]*" + SPACE + "*|" + STOP + SPACE + "+(?=[\\p{L}&&\\P{Ll}]|" + OPENING + ")|\\z)";

    /** The JDK's choice is known after a full stop that prose would have. */
    private static final String ODD_STOP = "(?!\\.+[\\p{L}\\p{N},]|" + STOP + "(?:" + SPACE + "*\\z|" + SPACE + "+(?:[\\p{L}\\p{N}]|" + OPENING + ")))\\.";

    /** Scripts without spaces, and invisible characters, have rules of their own. */
    private static final String BEYOND = "[\\p{Cf}\u0964\u0965\u0e00-\u0eff\u2027-\u2029\u2e80-\uffff&&[^\uac00-\ud7a3\ufe0f]]";

    private final String piece;
    private int[] bounds = {0};
    private int current;

    private BreakIterator(String piece) { this.piece = piece; }

    public static BreakIterator getWordInstance() { return new BreakIterator(WORDS); }
    public static BreakIterator getWordInstance(Locale locale) { return getWordInstance(); }
    public static BreakIterator getSentenceInstance() { return new BreakIterator(SENTENCES); }
    public static BreakIterator getSentenceInstance(Locale locale) { return getSentenceInstance(); }
    public static BreakIterator getCharacterInstance(Locale locale) { return getCharacterInstance(); }

    public static BreakIterator getCharacterInstance() {
        //#if Library.BreaksAtGraphemes
        return new BreakIterator("\\X");
        //#else
        throw heaptest.VM.notSimulated("a BreakIterator of characters on this JDK");
        //#endif
    }

    public void setText(String text) {
        Matcher beyond = Pattern.compile(BEYOND).matcher(text);
        if ((piece == WORDS || piece == SENTENCES) && beyond.find()) heaptest.VM.notSimulated(String.format("words or sentences with U+%04X", text.codePointAt(beyond.start())));
        if (piece == SENTENCES && Pattern.compile(ODD_STOP).matcher(text).find()) heaptest.VM.notSimulated("sentences with unusual punctuation after a full stop");
        bounds = IntStream.concat(IntStream.of(0), Pattern.compile(piece, Pattern.DOTALL).matcher(text).results().mapToInt(found -> found.end())).distinct().toArray();
        current = 0;
    }

    /** Beyond either end, it stays there. */
    private int moveTo(int index) {
        current = Math.clamp(index, 0, bounds.length - 1);
        return current == index ? bounds[index] : DONE;
    }

    private int search(int offset) {
        if (offset < 0 || offset > bounds[bounds.length - 1]) throw new IllegalArgumentException("offset out of bounds");
        return Arrays.binarySearch(bounds, offset);
    }

    public int current() { return bounds[current]; }
    public int first() { return moveTo(0); }
    public int last() { return moveTo(bounds.length - 1); }
    public int next() { return next(1); }
    public int next(int count) { return moveTo(current + count); }
    public int previous() { return next(-1); }
    public int following(int offset) { return moveTo(Math.abs(search(offset) + 1)); }
    public int preceding(int offset) { return moveTo(Math.max(search(offset), ~search(offset)) - 1); }

    public boolean isBoundary(int offset) {
        if (offset > 0) following(offset - 1);
        return search(offset) >= 0;
    }
}
