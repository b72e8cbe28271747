package java.lang;

import java.lang.Character.UnicodeBlock;
import java.util.HashMap;
import java.util.Map;

/** The names of characters and their blocks, kept apart since few programs need them. */
final class CharacterNames {
    private static final Map<String, UnicodeBlock> BLOCKS = new HashMap<>();

    /** Unicode has only aliases for these. */
    private static final String CONTROLS = "NULL,START OF HEADING,START OF TEXT,END OF TEXT,END OF TRANSMISSION,ENQUIRY,ACKNOWLEDGE,BEL,BACKSPACE,CHARACTER "
        + "TABULATION,LINE FEED (LF),LINE TABULATION,FORM FEED (FF),CARRIAGE RETURN (CR),SHIFT OUT,SHIFT IN,DATA LINK ESCAPE,DEVICE "
        + "CONTROL ONE,DEVICE CONTROL TWO,DEVICE CONTROL THREE,DEVICE CONTROL FOUR,NEGATIVE ACKNOWLEDGE,SYNCHRONOUS IDLE,END OF "
        + "TRANSMISSION BLOCK,CANCEL,END OF MEDIUM,SUBSTITUTE,ESCAPE,INFORMATION SEPARATOR FOUR,INFORMATION SEPARATOR THREE,INFORMATION "
        + "SEPARATOR TWO,INFORMATION SEPARATOR ONE,DELETE";

    private CharacterNames() {}

    interface Blocks {
        UnicodeBlock BASIC_LATIN = block("BASIC_LATIN"), LATIN_1_SUPPLEMENT = block("LATIN_1_SUPPLEMENT"),
        LATIN_EXTENDED_A = block("LATIN_EXTENDED_A"), LATIN_EXTENDED_B = block("LATIN_EXTENDED_B"),
        COMBINING_DIACRITICAL_MARKS = block("COMBINING_DIACRITICAL_MARKS"), GREEK = block("GREEK"), CYRILLIC = block("CYRILLIC"),
        HEBREW = block("HEBREW"), ARABIC = block("ARABIC"), DEVANAGARI = block("DEVANAGARI"), THAI = block("THAI"),
        GENERAL_PUNCTUATION = block("GENERAL_PUNCTUATION"), CURRENCY_SYMBOLS = block("CURRENCY_SYMBOLS"), HIRAGANA = block("HIRAGANA"),
        KATAKANA = block("KATAKANA"), CJK_UNIFIED_IDEOGRAPHS = block("CJK_UNIFIED_IDEOGRAPHS"),
        CJK_SYMBOLS_AND_PUNCTUATION = block("CJK_SYMBOLS_AND_PUNCTUATION"), HANGUL_SYLLABLES = block("HANGUL_SYLLABLES"),
        EMOTICONS = block("EMOTICONS"), SPECIALS = block("SPECIALS");
    }

    static synchronized UnicodeBlock block(String name) { return name.isEmpty() ? null : BLOCKS.computeIfAbsent(name, UnicodeBlock::new); }

    static int valid(int codePoint) {
        if (!Character.isValidCodePoint(codePoint)) throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", codePoint));
        return codePoint;
    }

    static String of(int codePoint) {
        if (valid(codePoint) < ' ' || codePoint == 0x7f) return CONTROLS.split(",")[Math.min(codePoint, ' ')];
        if (Character.isISOControl(codePoint)) throw heaptest.VM.notSimulated("the name of a control character beyond ASCII");
        String name = Character.nameOf(codePoint);
        if (name.startsWith("<")) return Character.blockOf(codePoint).replace('_', ' ') + " " + Integer.toHexString(codePoint).toUpperCase();
        return name.isEmpty() ? null : name;
    }
}
