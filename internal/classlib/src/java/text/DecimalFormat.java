package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class DecimalFormat extends NumberFormat {
    private final String[] affixes = new String[4]; // before and after a positive number, then a negative one
    private final byte[] symbols = new byte[760]; // with the rest, about the size of a real one
    private int groupSize;
    private int shift; // 2 for a percentage
    private DecimalFormatSymbols marks; // null for the host's
    private byte exponentDigits; // 0 unless it is scientific

    public DecimalFormat() { this("#,##0.###"); }

    public DecimalFormat(String pattern) { applyPattern(pattern); }

    public DecimalFormat(String pattern, DecimalFormatSymbols marks) {
        if (pattern.indexOf('\u00a4') >= 0) heaptest.VM.notSimulated("a currency sign with DecimalFormatSymbols");
        applyPattern(pattern);
        setDecimalFormatSymbols(marks);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() { return marks == null ? new DecimalFormatSymbols() : (DecimalFormatSymbols) marks.clone(); }

    public void setDecimalFormatSymbols(DecimalFormatSymbols marks) { this.marks = (DecimalFormatSymbols) marks.clone(); }

    public void setPositivePrefix(String text) { affixes[0] = text; }

    public void setPositiveSuffix(String text) { affixes[1] = text; }

    public void setNegativePrefix(String text) { affixes[2] = text; }

    public void setNegativeSuffix(String text) { affixes[3] = text; }

    public void applyPattern(String pattern) {
        shift = 0;
        int start = readAffix(pattern, 0, 0), end = skipNumber(pattern, start);
        for (exponentDigits = 0; pattern.startsWith("E", end) && pattern.startsWith("0", end + 1 + exponentDigits); ) exponentDigits++;
        int rest = readAffix(pattern, exponentDigits == 0 ? end : end + 1 + exponentDigits, 1);
        affixes[2] = "-" + affixes[0];
        affixes[3] = affixes[1];
        if (rest < pattern.length() && pattern.charAt(rest) != ';') {
            heaptest.VM.notSimulated("the DecimalFormat pattern \"" + pattern + "\"");
        }
        if (rest + 1 < pattern.length()) readAffix(pattern, skipNumber(pattern, readAffix(pattern, rest + 1, 2)), 3);

        String number = pattern.substring(start, end);
        int point = number.indexOf('.');
        if (point != number.lastIndexOf('.')) throw new IllegalArgumentException("Multiple decimal separators in pattern \"" + pattern + "\"");
        String whole = point < 0 ? number : number.substring(0, point), fraction = point < 0 ? "" : number.substring(point + 1);
        if (whole.contains("0#") || fraction.contains("#0") || fraction.contains(",")) {
            throw new IllegalArgumentException("Malformed pattern \"" + pattern + "\"");
        }
        grouped = whole.indexOf(',') >= 0;
        groupSize = grouped ? whole.length() - whole.lastIndexOf(',') - 1 : 0;
        leastWhole = whole.length() - whole.replace("0", "").length();
        leastPlaces = fraction.lastIndexOf('0') + 1;
        mostPlaces = fraction.length();
        if (exponentDigits > 0 && (!whole.equals("0") && !(whole.equals("#") && leastPlaces == 0 && point > 0) || number.endsWith(".") || pattern.contains(";"))) heaptest.VM.notSimulated("the DecimalFormat pattern \"" + pattern + "\"");
        if (point >= 0 && number.indexOf('0') < 0) { // without any 0, the digit beside the point counts as one
            if (point > 0) leastWhole = 1;
            else leastPlaces = 1;
        }
    }

    private static int skipNumber(String pattern, int at) {
        while (at < pattern.length() && "#0,.".indexOf(pattern.charAt(at)) >= 0) at++;
        return at;
    }

    private int readAffix(String pattern, int at, int which) {
        StringBuilder affix = new StringBuilder();
        for (boolean quoted = false; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) affix.append(pattern.charAt(at++));
            else if (c == '\'') quoted = !quoted;
            else if (!quoted && "#0,.;".indexOf(c) >= 0) break;
            else affix.append(!quoted && c == '\u00a4' ? '$' : c);
            if (!quoted && (c == '%' || c == '\u2030')) shift = c == '%' ? 2 : 3;
        }
        affixes[which] = affix.toString();
        return at;
    }

    public int getGroupingSize() { return groupSize; }

    public void setGroupingSize(int size) { groupSize = size; }

    /** Lays out the size of a number that is given in decimal and, if it is a double, in binary. */
    private static native String digits(String decimal, double binary, int leastWhole, int leastPlaces, int mostPlaces, int group, int rounding);

    private String between(boolean negative, String digits) { return affixes[negative ? 2 : 0] + digits + affixes[negative ? 3 : 1]; }

    private String layOut(String decimal, double binary) {
        int group = grouped ? groupSize : 0;
        String digits = exponentDigits > 0 ? scientific(decimal, binary) : digits(decimal, binary, leastWhole, leastPlaces, mostPlaces, group, rounding.ordinal());
        if (marks != null) digits = heaptest.Locales.separated(digits, marks.getGroupingSeparator(), marks.getDecimalSeparator());
        return between(decimal.startsWith("-"), digits);
    }

    private String scientific(String decimal, double binary) {
        BigDecimal value = new BigDecimal(decimal).stripTrailingZeros();
        if (binary != 0 && value.precision() == mostPlaces + 2) value = new BigDecimal(binary); // what prints as a tie may not be one
        value = value.round(new java.math.MathContext(mostPlaces + 1, rounding));
        int exponent = value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
        String power = digits(String.valueOf(exponent), 0, exponentDigits, 0, 0, 0, rounding.ordinal());
        return digits(value.movePointLeft(exponent).toString(), 0, 1, leastPlaces, mostPlaces, 0, rounding.ordinal()) + (exponent < 0 ? "E-" : "E") + power;
    }

    public String format(double number) {
        number *= Math.pow(10, shift);
        if (number != number) return "NaN";
        return Double.isInfinite(number) ? between(number < 0, "\u221e") : layOut(String.valueOf(number), number);
    }

    public String format(long number) { return layOut(shift == 0 ? String.valueOf(number) : number + "E" + shift, 0); }

    public String format(Object value) {
        if (value instanceof Double || value instanceof Float) return format(((Number) value).doubleValue());
        if (value instanceof BigDecimal) return layOut(((BigDecimal) value).movePointRight(shift).toString(), 0);
        if (value instanceof BigInteger) return layOut(value + "E" + shift, 0);
        if (value instanceof Number) return format(((Number) value).longValue());
        throw new IllegalArgumentException("Cannot format given Object as a Number");
    }

    public Number parse(String text) throws ParseException {
        if (marks != null && (marks.getGroupingSeparator() != ',' || marks.getDecimalSeparator() != '.')) return parseWithMarks(text);
        return parseAsHost(text, text);
    }

    /** Swaps the separators for the host's, and the host's for what ends a number. */
    private Number parseWithMarks(String text) throws ParseException {
        char[] chars = text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            char c = chars[at];
            chars[at] = c == marks.getDecimalSeparator() ? '.' : c == marks.getGroupingSeparator() ? ',' : c == '.' || c == ',' ? '?' : c;
        }
        return parseAsHost(new String(chars), text);
    }

    private Number parseAsHost(String text, String given) throws ParseException {
        for (int sign = 2; sign >= 0; sign -= 2) {
            String number = grouped ? "(?=[,.]*\\d)[\\d,]*" : "(?=\\.?\\d)\\d*";
            Matcher found = Pattern.compile(Pattern.quote(affixes[sign]) + "(" + number + "(\\.\\d*)?(E-?\\d+)?)" + Pattern.quote(affixes[sign + 1])).matcher(text);
            if (!found.lookingAt()) continue;
            if (mostPlaces == 0 && found.group(2) != null) throw heaptest.VM.notSimulated("parsing a fraction with a format for whole numbers");
            BigDecimal value = new BigDecimal((sign == 0 ? "" : "-") + found.group(1).replace(",", "")).movePointLeft(shift);
            if (sign != 0 && value.signum() == 0 && mostPlaces > 0) return -0.0;
            return BigDecimal.valueOf(value.longValue()).compareTo(value) == 0 ? (Number) value.longValue() : (Number) value.doubleValue();
        }
        throw new ParseException("Unparseable number: \"" + given + "\"", 0);
    }
}
