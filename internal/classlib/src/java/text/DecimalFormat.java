package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class DecimalFormat extends NumberFormat {
    /** In an affix, these stand for the symbols of the locale. */
    private static final String MINUS = "\uffff", MONEY = "\ufffe";

    private String[] affixes = new String[4]; // before and after a positive number, then a negative one
    private final byte[] symbols = new byte[752]; // with the rest, about the size of a real one
    private int groupSize;
    private int shift; // 2 for a percentage
    private DecimalFormatSymbols marks; // null for the host's
    private String pattern;
    private boolean toBigDecimal, showsPoint;
    private byte exponentDigits; // 0 unless it is scientific

    public DecimalFormat() { this("#,##0.###"); }

    public DecimalFormat(String pattern) {
        if (heaptest.Format.locale != null) marks = new DecimalFormatSymbols();
        applyPattern(pattern);
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols marks) {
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
        this.pattern = pattern;
        shift = 0;
        int start = readAffix(pattern, 0, 0), end = skipNumber(pattern, start);
        for (exponentDigits = 0; pattern.startsWith("E", end) && pattern.startsWith("0", end + 1 + exponentDigits); ) exponentDigits++;
        int rest = readAffix(pattern, exponentDigits == 0 ? end : end + 1 + exponentDigits, 1);
        affixes[2] = MINUS + affixes[0];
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
        showsPoint = point >= 0 && fraction.isEmpty();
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
            else affix.append(quoted ? c : c == '\u00a4' ? MONEY.charAt(0) : c == '-' ? MINUS.charAt(0) : c);
            if (!quoted && (c == '%' || c == '\u2030')) shift = c == '%' ? 2 : 3;
        }
        affixes[which] = affix.toString();
        return at;
    }

    public int getGroupingSize() { return groupSize; }

    public void setGroupingSize(int size) { groupSize = size; }

    /** Lays out the size of a number that is given in decimal and, if it is a double, in binary. */
    private static native String digits(String decimal, double binary, int leastWhole, int leastPlaces, int mostPlaces, int group, int rounding);

    private String between(boolean negative, String digits) { return affix(negative ? 2 : 0) + digits + affix(negative ? 3 : 1); }

    private String affix(int which) {
        String text = affixes[which].replace(MINUS.charAt(0), marks == null ? '-' : marks.getMinusSign());
        if (!text.contains(MONEY)) return text;
        return text.replace(MONEY + MONEY, getCurrency().getCurrencyCode()).replace(MONEY, getDecimalFormatSymbols().getCurrencySymbol());
    }

    private char groupingMark() { return marks == null ? ',' : pattern.indexOf('\u00a4') >= 0 ? marks.getMonetaryGroupingSeparator() : marks.getGroupingSeparator(); }

    private char pointMark() { return marks == null ? '.' : pattern.indexOf('\u00a4') >= 0 ? marks.getMonetaryDecimalSeparator() : marks.getDecimalSeparator(); }

    private String layOut(String decimal, double binary) {
        int group = grouped ? groupSize : 0;
        String digits = exponentDigits > 0 ? scientific(decimal, binary) : digits(decimal, binary, leastWhole, leastPlaces, mostPlaces, group, rounding.ordinal());
        if (mostWhole != Short.MAX_VALUE) digits = digits.replaceFirst("^[\\d,]*?\\d,?(?=(\\d,?){" + mostWhole + "}(\\.|$))", "");
        if (showsPoint && digits.indexOf('.') < 0) digits += ".";
        if (marks != null) digits = heaptest.Locales.separated(digits, groupingMark(), pointMark());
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

    public Number parse(String text, ParsePosition position) {
        String grouping = grouped ? Pattern.quote(String.valueOf(groupingMark())) : "(?!)", point = Pattern.quote(String.valueOf(pointMark()));
        String whole = "((?:(?:" + grouping + ")*\\d)*)", rest = wholeOnly ? "()()" : "(?:" + point + "(\\d*))?(E-?\\d+)?";
        for (int sign = 2; sign >= 0; sign -= 2) {
            Matcher found = Pattern.compile(Pattern.quote(affix(sign)) + whole + rest + Pattern.quote(affix(sign + 1))).matcher(text).region(position.getIndex(), text.length());
            if (!found.lookingAt()) continue;
            String digits = found.group(1).replaceAll("\\D", "") + "." + Objects.toString(found.group(2), "");
            if (digits.length() == 1) continue;
            position.setIndex(found.end());
            BigDecimal value = new BigDecimal((sign == 0 ? "" : "-") + digits + Objects.toString(found.group(3), "")).movePointLeft(shift);
            if (toBigDecimal) return value;
            if (sign != 0 && value.signum() == 0 && !wholeOnly) return -0.0;
            return BigDecimal.valueOf(value.longValue()).compareTo(value) == 0 ? (Number) value.longValue() : (Number) value.doubleValue();
        }
        position.setErrorIndex(position.getIndex());
        return null;
    }

    public String getPositivePrefix() { return affix(0); }

    public String getPositiveSuffix() { return affix(1); }

    public String getNegativePrefix() { return affix(2); }

    public String getNegativeSuffix() { return affix(3); }

    public int getMultiplier() { return (int) Math.pow(10, shift); }

    public boolean isParseBigDecimal() { return toBigDecimal; }

    public void setParseBigDecimal(boolean wanted) { toBigDecimal = wanted; }

    public boolean isDecimalSeparatorAlwaysShown() { return showsPoint; }

    public void setDecimalSeparatorAlwaysShown(boolean shown) { showsPoint = shown; }

    public java.util.Currency getCurrency() { return getDecimalFormatSymbols().getCurrency(); }

    public void setCurrency(java.util.Currency currency) {
        marks = getDecimalFormatSymbols();
        marks.setCurrency(currency);
    }

    public String toPattern() {
        if (exponentDigits > 0 || pattern.contains("'")) heaptest.VM.notSimulated("writing out the DecimalFormat pattern \"" + pattern + "\"");
        int width = Math.max(grouped ? groupSize : 0, leastWhole) + 1;
        StringBuilder number = new StringBuilder("#".repeat(width - leastWhole)).repeat('0', leastWhole);
        for (int at = width - groupSize; grouped && groupSize > 0 && at > 0; at -= groupSize) number.insert(at, ',');
        if (mostPlaces > 0 || showsPoint) number.append('.').repeat('0', leastPlaces).repeat('#', mostPlaces - leastPlaces);
        boolean usual = affixes[2].equals(MINUS + affixes[0]) && affixes[3].equals(affixes[1]);
        return (affixes[0] + number + affixes[1] + (usual ? "" : ";" + affixes[2] + number + affixes[3])).replace(MINUS, "-").replace(MONEY, "\u00a4");
    }

    public Object clone() {
        DecimalFormat copy = (DecimalFormat) super.clone();
        copy.affixes = affixes.clone();
        return copy;
    }
}
