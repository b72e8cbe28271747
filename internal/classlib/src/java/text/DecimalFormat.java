package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class DecimalFormat extends NumberFormat {
    private final String[] affixes = new String[4]; // before and after a positive number, then a negative one
    private final byte[] symbols = new byte[768]; // with the rest, about the size of a real one
    private int groupSize;
    private int shift; // 2 for a percentage

    public DecimalFormat() { this("#,##0.###"); }

    public DecimalFormat(String pattern) { applyPattern(pattern); }

    public void applyPattern(String pattern) {
        shift = 0;
        int start = readAffix(pattern, 0, 0), end = skipNumber(pattern, start);
        int rest = readAffix(pattern, end, 1);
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
        return between(decimal.startsWith("-"), digits(decimal, binary, leastWhole, leastPlaces, mostPlaces, group, rounding.ordinal()));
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
        for (int sign = 2; sign >= 0; sign -= 2) {
            String number = grouped ? "(?=[,.]*\\d)[\\d,]*" : "(?=\\.?\\d)\\d*";
            Matcher found = Pattern.compile(Pattern.quote(affixes[sign]) + "(" + number + "(\\.\\d*)?(E-?\\d+)?)" + Pattern.quote(affixes[sign + 1])).matcher(text);
            if (!found.lookingAt()) continue;
            if (mostPlaces == 0 && found.group(2) != null) throw heaptest.VM.notSimulated("parsing a fraction with a format for whole numbers");
            BigDecimal value = new BigDecimal((sign == 0 ? "" : "-") + found.group(1).replace(",", "")).movePointLeft(shift);
            return BigDecimal.valueOf(value.longValue()).compareTo(value) == 0 ? (Number) value.longValue() : (Number) value.doubleValue();
        }
        throw new ParseException("Unparseable number: \"" + text + "\"", 0);
    }
}
