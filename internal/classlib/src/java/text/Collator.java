package java.text;

import java.util.Comparator;
import java.util.Locale;

/** The order of the Latin alphabet in the languages that do not change it: by letter, then by accent, then by case. */
public class Collator implements Comparator<Object> {
    public static final int PRIMARY = 0, SECONDARY = 1, TERTIARY = 2, IDENTICAL = 3, NO_DECOMPOSITION = 0, CANONICAL_DECOMPOSITION = 1, FULL_DECOMPOSITION = 2;

    private static final String LETTERS = "_,;:!?/.`^~'\"()[]{}@$*\\&#%+<=>|0123456789abcdefghijklmnopqrstuvwxyz";
    /** These count only between words that are otherwise alike. */
    private static final String MARKS = " \u0301\u0300\u0306\u0302\u030c\u030a\u0308\u030b\u0303\u0307\u0304\u0327\u0328-";

    private int strength = TERTIARY;
    private final boolean accentsFromEnd;

    private Collator(boolean accentsFromEnd) { this.accentsFromEnd = accentsFromEnd; }

    public static Collator getInstance() { return getInstance(Locale.getDefault()); }

    public static Collator getInstance(Locale locale) {
        if (!locale.getLanguage().matches("|en|de|fr|it|pt|nl")) heaptest.VM.notSimulated("a Collator for the locale " + locale);
        return new Collator(locale.getLanguage().equals("fr"));
    }

    public int getStrength() { return strength; }

    public void setStrength(int strength) {
        if (strength < PRIMARY || strength > IDENTICAL) throw new IllegalArgumentException("Incorrect comparison level.");
        this.strength = strength;
    }

    /** Accents are always taken apart. */
    public void setDecomposition(int mode) {}

    /** A character for each letter or mark, which orders them at one level. */
    private String key(String text, int level) {
        StringBuilder key = new StringBuilder();
        for (char c : Normalizer.normalize(text, Normalizer.Form.NFD).replace("\u00df", "SS").toCharArray()) {
            boolean unlisted = Character.isSurrogate(c) || c >= 0x4e00 && c <= 0x9fff; // emoji and ideographs come last, by their codes
            int letter = unlisted ? c : LETTERS.indexOf(Character.toLowerCase(c)), mark = MARKS.indexOf(c);
            if (letter < 0 && mark < 0) heaptest.VM.notSimulated("collating the character " + c);
            if (level == SECONDARY) key.append((char) (mark + 1));
            else if (letter >= 0) key.append((char) (level == PRIMARY ? letter : Character.isUpperCase(c) ? 1 : 0));
        }
        return (level == SECONDARY && accentsFromEnd ? key.reverse() : key).toString();
    }

    public int compare(String a, String b) {
        for (int level = PRIMARY; level <= strength; level++) {
            int order = level == IDENTICAL ? a.compareTo(b) : key(a, level).compareTo(key(b, level));
            if (order != 0) return Integer.signum(order);
        }
        return 0;
    }

    public int compare(Object a, Object b) { return compare((String) a, (String) b); }
    public boolean equals(String a, String b) { return compare(a, b) == 0; }
}
