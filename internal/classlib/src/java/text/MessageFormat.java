package java.text;

import java.util.Locale;

/** Patterns with plain arguments such as {0}, numbers such as {0,number,#.##}, dates, times and choices. */
public class MessageFormat extends Format {
    private String pattern;
    private Locale locale = heaptest.Format.locale; // null for the host's

    public MessageFormat(String pattern) { applyPattern(pattern); }

    public MessageFormat(String pattern, Locale locale) {
        this(pattern);
        this.locale = locale;
    }

    public void applyPattern(String pattern) {
        format(pattern, (Object[]) null); // throws if it is malformed
        this.pattern = pattern;
    }

    public final String format(Object args) { return fill(locale, pattern, (Object[]) args); }

    public String toPattern() { return pattern; }

    public Locale getLocale() { return locale == null ? Locale.US : locale; }

    private static int closingBrace(String pattern, int at) {
        for (int depth = 0; at < pattern.length(); at++) {
            if (pattern.charAt(at) == '{') depth++;
            if (pattern.charAt(at) == '}' && --depth == 0) return at;
        }
        throw new IllegalArgumentException("Unmatched braces in the pattern.");
    }

    public static String format(String pattern, Object... args) { return fill(heaptest.Format.locale, pattern, args); }

    private static String fill(Locale locale, String pattern, Object[] args) {
        StringBuilder out = new StringBuilder();
        boolean quoted = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("''", at)) {
                out.append(pattern.charAt(at++));
            } else if (c == '\'') {
                quoted = !quoted;
            } else if (quoted || c != '{') {
                out.append(c);
            } else {
                int end = closingBrace(pattern, at);
                out.append(argument(locale, pattern.substring(at + 1, end).split(",", 3), args));
                at = end;
            }
        }
        return out.toString();
    }

    private static String argument(Locale locale, String[] parts, Object[] args) {
        if (!parts[0].matches("\\d{1,9}")) throw new IllegalArgumentException("can't parse argument number: " + parts[0]);
        int index = Integer.parseInt(parts[0]);
        if (args == null || index >= args.length) return "{" + index + "}";
        Object value = args[index];
        if (value == null) return "null";
        if (parts.length == 1) {
            if (value instanceof Number) return (locale == null ? new DecimalFormat() : NumberFormat.getInstance(locale)).format(value);
            return value instanceof java.util.Date ? DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.SHORT, locale).format(value) : value.toString();
        }
        String kind = parts[1].trim(), style = parts.length < 3 ? "" : parts[2];
        if (!kind.equals("choice")) return formatOf(locale == null ? Locale.US : locale, kind, style).format(value);
        String chosen = new ChoiceFormat(style).format(value);
        return chosen.indexOf('{') < 0 ? chosen : fill(locale, chosen, args);
    }

    private static Format formatOf(Locale locale, String kind, String style) {
        if (kind.equals("date") || kind.equals("time")) {
            int named = style.isBlank() ? DateFormat.DEFAULT : java.util.List.of("full", "long", "medium", "short").indexOf(style.trim());
            return named < 0 ? new SimpleDateFormat(style, locale) : kind.equals("date") ? DateFormat.getDateInstance(named, locale) : DateFormat.getTimeInstance(named, locale);
        }
        if (!kind.equals("number")) throw new IllegalArgumentException("unknown format type: " + kind);
        return switch (style.trim()) {
            case "" -> NumberFormat.getInstance(locale);
            case "integer" -> NumberFormat.getIntegerInstance(locale);
            case "percent" -> NumberFormat.getPercentInstance(locale);
            case "currency" -> NumberFormat.getCurrencyInstance(locale);
            default -> new DecimalFormat(style, new DecimalFormatSymbols(locale));
        };
    }
}
