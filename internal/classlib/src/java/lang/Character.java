package java.lang;

public final class Character implements java.io.Serializable, Comparable<Character> {
    public static final Class<Character> TYPE = char.class;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final int MIN_CODE_POINT = 0;
    public static final int MIN_SUPPLEMENTARY_CODE_POINT = 0x10000;
    public static final int MAX_CODE_POINT = 0x10ffff;
    public static final int SIZE = 16;
    public static final int BYTES = 2;
    public static final char MIN_HIGH_SURROGATE = 0xd800, MAX_HIGH_SURROGATE = 0xdbff, MIN_LOW_SURROGATE = 0xdc00, MAX_LOW_SURROGATE = 0xdfff;
    public static final char MIN_SURROGATE = MIN_HIGH_SURROGATE, MAX_SURROGATE = MAX_LOW_SURROGATE;
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER = 3, MODIFIER_LETTER = 4, OTHER_LETTER = 5;
    public static final byte NON_SPACING_MARK = 6, ENCLOSING_MARK = 7, COMBINING_SPACING_MARK = 8, DECIMAL_DIGIT_NUMBER = 9, LETTER_NUMBER = 10;
    public static final byte OTHER_NUMBER = 11, SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13, PARAGRAPH_SEPARATOR = 14, CONTROL = 15, FORMAT = 16;
    public static final byte PRIVATE_USE = 18, SURROGATE = 19, DASH_PUNCTUATION = 20, START_PUNCTUATION = 21, END_PUNCTUATION = 22;
    public static final byte CONNECTOR_PUNCTUATION = 23, OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26, MODIFIER_SYMBOL = 27;
    public static final byte OTHER_SYMBOL = 28, INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;

    private static Character[] cache; // valueOf fills it

    private final char value;

    public Character(char value) { this.value = value; }

    public static native Character valueOf(char value);

    public char charValue() { return value; }

    public int hashCode() { return value; }

    public static int hashCode(char value) { return value; }

    public boolean equals(Object other) { return other instanceof Character && value == ((Character) other).value; }

    public int compareTo(Character other) { return value - other.value; }

    public static int compare(char a, char b) { return a - b; }

    public String toString() { return String.valueOf(value); }

    public static String toString(char c) { return String.valueOf(c); }

    public static String toString(int codePoint) { return new String(toChars(codePoint)); }

    public static native boolean isDigit(int codePoint);

    public static native boolean isLetter(int codePoint);

    public static native boolean isAlphabetic(int codePoint);

    public static native boolean isIdeographic(int codePoint);

    public static native boolean isUpperCase(int codePoint);

    public static native boolean isLowerCase(int codePoint);

    public static native boolean isWhitespace(int codePoint);

    public static native boolean isSpaceChar(int codePoint);

    public static native boolean isISOControl(int codePoint);

    public static native boolean isJavaIdentifierStart(int codePoint);

    public static native boolean isJavaIdentifierPart(int codePoint);

    public static native boolean isIdentifierIgnorable(int codePoint);

    public static boolean isJavaLetter(char c) { return isJavaIdentifierStart(c); }

    public static boolean isJavaLetterOrDigit(char c) { return isJavaIdentifierPart(c); }

    public static boolean isDefined(int codePoint) { return getType(codePoint) != UNASSIGNED; }

    public static boolean isTitleCase(int codePoint) { return getType(codePoint) == TITLECASE_LETTER; }

    public static native int toTitleCase(int codePoint);

    public static char toTitleCase(char c) { return (char) toTitleCase((int) c); }

    public static boolean isLetterOrDigit(int codePoint) { return isLetter(codePoint) || isDigit(codePoint); }

    public static native int toUpperCase(int codePoint);

    public static native int toLowerCase(int codePoint);

    public static char toUpperCase(char c) { return (char) toUpperCase((int) c); }

    public static char toLowerCase(char c) { return (char) toLowerCase((int) c); }

    public static native int digit(int codePoint, int radix);

    public static int getNumericValue(int codePoint) {
        int type = codePoint < 128 ? 0 : getType(codePoint);
        if (type == LETTER_NUMBER || type == OTHER_NUMBER) heaptest.VM.notSimulated("the numeric value of a character that is no digit");
        return digit(codePoint, MAX_RADIX);
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return 0;
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isSurrogate(char c) { return (c & 0xf800) == 0xd800; }

    public static boolean isHighSurrogate(char c) { return (c & 0xfc00) == 0xd800; }

    public static boolean isLowSurrogate(char c) { return (c & 0xfc00) == 0xdc00; }

    public static boolean isSurrogatePair(char high, char low) { return isHighSurrogate(high) && isLowSurrogate(low); }

    public static boolean isValidCodePoint(int codePoint) { return codePoint >= 0 && codePoint <= MAX_CODE_POINT; }

    public static boolean isSupplementaryCodePoint(int codePoint) { return codePoint > 0xffff && codePoint <= MAX_CODE_POINT; }

    public static int charCount(int codePoint) { return codePoint > 0xffff ? 2 : 1; }

    public static boolean isBmpCodePoint(int codePoint) { return codePoint >>> 16 == 0; }

    public static char highSurrogate(int codePoint) { return (char) (0xd7c0 + (codePoint >>> 10)); }

    public static char lowSurrogate(int codePoint) { return (char) (0xdc00 + (codePoint & 0x3ff)); }

    public static int toCodePoint(char high, char low) { return 0x10000 + (high - 0xd800 << 10) + (low - 0xdc00); }

    public static int codePointAt(CharSequence text, int index) {
        char first = text.charAt(index);
        if (index + 1 == text.length() || !isSurrogatePair(first, text.charAt(index + 1))) return first;
        return toCodePoint(first, text.charAt(index + 1));
    }

    public static char[] toChars(int codePoint) {
        if (!isValidCodePoint(codePoint)) {
            throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", codePoint));
        }
        if (codePoint <= 0xffff) return new char[] {(char) codePoint};
        return new char[] {highSurrogate(codePoint), lowSurrogate(codePoint)};
    }

    public static native int getType(int codePoint);

    public static int offsetByCodePoints(CharSequence text, int index, int count) {
        for (; count > 0 && index < text.length(); count--) index += charCount(codePointAt(text, index));
        for (; count < 0 && index > 0; count++) index -= index > 1 && isSurrogatePair(text.charAt(index - 2), text.charAt(index - 1)) ? 2 : 1;
        if (count != 0 || index < 0 || index > text.length()) throw new IndexOutOfBoundsException();
        return index;
    }

    public static char reverseBytes(char c) { return (char) (c << 8 | c >> 8); }
    public static int codePointAt(char[] chars, int index) { return index + 1 < chars.length && isSurrogatePair(chars[index], chars[index + 1]) ? toCodePoint(chars[index], chars[index + 1]) : chars[index]; }

    public static int codePointCount(CharSequence text, int start, int end) { return text.toString().codePointCount(start, end); }

    public static int codePointAt(char[] chars, int index, int limit) { return codePointAt(new String(chars, 0, limit), index); }
    public static int codePointBefore(CharSequence text, int index) { return text.toString().codePointBefore(index); }
    public static int codePointBefore(char[] chars, int index) { return new String(chars).codePointBefore(index); }
    public static int codePointCount(char[] chars, int offset, int count) { return new String(chars, offset, count).codePointCount(0, count); }
    public static boolean isSpace(char c) { return c == ' ' || c >= '\t' && c <= '\r' && c != 11; }

    public static int toChars(int codePoint, char[] target, int at) {
        System.arraycopy(toChars(codePoint), 0, target, at, charCount(codePoint));
        return charCount(codePoint);
    }

    public static native boolean isUnicodeIdentifierStart(int codePoint);
    public static native boolean isUnicodeIdentifierPart(int codePoint);

    public static native boolean isEmoji(int codePoint);
    public static native boolean isEmojiPresentation(int codePoint);
    public static native boolean isEmojiModifier(int codePoint);
    public static native boolean isEmojiModifierBase(int codePoint);
    public static native boolean isEmojiComponent(int codePoint);
    public static native boolean isExtendedPictographic(int codePoint);

    static native String blockOf(int codePoint);
    static native String scriptOf(int codePoint);
    static native String nameOf(int codePoint);

    public static String getName(int codePoint) { return CharacterNames.of(codePoint); }

    public static final class UnicodeBlock implements CharacterNames.Blocks {
        private final String name;

        UnicodeBlock(String name) { this.name = name; }

        public static UnicodeBlock of(int codePoint) { return CharacterNames.block(blockOf(CharacterNames.valid(codePoint))); }
        public String toString() { return name; }
    }

    public enum UnicodeScript {
        COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, HEBREW, ARABIC, SYRIAC, THAANA, DEVANAGARI, BENGALI, GURMUKHI, GUJARATI, ORIYA, TAMIL, TELUGU,
        KANNADA, MALAYALAM, SINHALA, THAI, LAO, TIBETAN, MYANMAR, GEORGIAN, HANGUL, ETHIOPIC, CHEROKEE, CANADIAN_ABORIGINAL, OGHAM, RUNIC, KHMER,
        MONGOLIAN, HIRAGANA, KATAKANA, BOPOMOFO, HAN, YI, OLD_ITALIC, GOTHIC, DESERET, INHERITED, TAGALOG, HANUNOO, BUHID, TAGBANWA, LIMBU, TAI_LE,
        LINEAR_B, UGARITIC, SHAVIAN, OSMANYA, CYPRIOT, BRAILLE, BUGINESE, COPTIC, NEW_TAI_LUE, GLAGOLITIC, TIFINAGH, SYLOTI_NAGRI, OLD_PERSIAN,
        KHAROSHTHI, BALINESE, CUNEIFORM, PHOENICIAN, PHAGS_PA, NKO, SUNDANESE, BATAK, LEPCHA, OL_CHIKI, VAI, SAURASHTRA, KAYAH_LI, REJANG, LYCIAN,
        CARIAN, LYDIAN, CHAM, TAI_THAM, TAI_VIET, AVESTAN, EGYPTIAN_HIEROGLYPHS, SAMARITAN, MANDAIC, LISU, BAMUM, JAVANESE, MEETEI_MAYEK,
        IMPERIAL_ARAMAIC, OLD_SOUTH_ARABIAN, INSCRIPTIONAL_PARTHIAN, INSCRIPTIONAL_PAHLAVI, OLD_TURKIC, BRAHMI, KAITHI, MEROITIC_HIEROGLYPHS,
        MEROITIC_CURSIVE, SORA_SOMPENG, CHAKMA, SHARADA, TAKRI, MIAO, CAUCASIAN_ALBANIAN, BASSA_VAH, DUPLOYAN, ELBASAN, GRANTHA, PAHAWH_HMONG, KHOJKI,
        LINEAR_A, MAHAJANI, MANICHAEAN, MENDE_KIKAKUI, MODI, MRO, OLD_NORTH_ARABIAN, NABATAEAN, PALMYRENE, PAU_CIN_HAU, OLD_PERMIC, PSALTER_PAHLAVI,
        SIDDHAM, KHUDAWADI, TIRHUTA, WARANG_CITI, AHOM, ANATOLIAN_HIEROGLYPHS, HATRAN, MULTANI, OLD_HUNGARIAN, SIGNWRITING, ADLAM, BHAIKSUKI, MARCHEN,
        NEWA, OSAGE, TANGUT, MASARAM_GONDI, NUSHU, SOYOMBO, ZANABAZAR_SQUARE, HANIFI_ROHINGYA, OLD_SOGDIAN, SOGDIAN, DOGRA, GUNJALA_GONDI, MAKASAR,
        MEDEFAIDRIN, ELYMAIC, NANDINAGARI, NYIAKENG_PUACHUE_HMONG, WANCHO, YEZIDI, CHORASMIAN, DIVES_AKURU, KHITAN_SMALL_SCRIPT, VITHKUQI, OLD_UYGHUR,
        CYPRO_MINOAN, TANGSA, TOTO, KAWI, NAG_MUNDARI, TODHRI, GARAY, TULU_TIGALARI, SUNUWAR, GURUNG_KHEMA, KIRAT_RAI, OL_ONAL, UNKNOWN;

        public static UnicodeScript of(int codePoint) {
            String name = scriptOf(CharacterNames.valid(codePoint));
            return name.isEmpty() ? UNKNOWN : valueOf(name);
        }
    }
}
