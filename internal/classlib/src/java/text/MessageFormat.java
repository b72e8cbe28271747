package java.text;

/** Patterns with plain arguments such as {0}, numbers such as {0,number,#.##}, dates, times and choices. */
public class MessageFormat extends Format {
    private String pattern;

    public MessageFormat(String pattern) { applyPattern(pattern); }

    public MessageFormat(String pattern, java.util.Locale locale) {
        this(pattern);
        heaptest.Locales.requireHostWords(locale);
    }

    public void applyPattern(String pattern) {
        format(pattern, (Object[]) null); // throws if it is malformed
        this.pattern = pattern;
    }

    public final String format(Object args) { return format(pattern, (Object[]) args); }

    private static int closingBrace(String pattern, int at) {
        for (int depth = 0; at < pattern.length(); at++) {
            if (pattern.charAt(at) == '{') depth++;
            if (pattern.charAt(at) == '}' && --depth == 0) return at;
        }
        throw new IllegalArgumentException("Unmatched braces in the pattern.");
    }

    public static String format(String pattern, Object... args) {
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
                out.append(argument(pattern.substring(at + 1, end).split(",", 3), args));
                at = end;
            }
        }
        return out.toString();
    }

    private static String argument(String[] parts, Object[] args) {
        if (!parts[0].matches("\\d{1,9}")) throw new IllegalArgumentException("can't parse argument number: " + parts[0]);
        int index = Integer.parseInt(parts[0]);
        if (args == null || index >= args.length) return "{" + index + "}";
        Object value = args[index];
        if (value == null) return "null";
        if (parts.length == 1) {
            if (value instanceof Number) return NumberFormat.getInstance().format(value);
            return value instanceof java.util.Date ? DateFormat.getInstance().format(value) : value.toString();
        }
        String kind = parts[1].trim(), style = parts.length < 3 ? "" : parts[2];
        if (!kind.equals("choice")) return formatOf(kind, style).format(value);
        String chosen = new ChoiceFormat(style).format(value);
        return chosen.indexOf('{') < 0 ? chosen : format(chosen, args);
    }

    private static Format formatOf(String kind, String style) {
        if (kind.equals("date") || kind.equals("time")) {
            int named = style.isBlank() ? DateFormat.DEFAULT : java.util.List.of("full", "long", "medium", "short").indexOf(style.trim());
            return named < 0 ? new SimpleDateFormat(style) : kind.equals("date") ? DateFormat.getDateInstance(named) : DateFormat.getTimeInstance(named);
        }
        if (!kind.equals("number")) throw new IllegalArgumentException("unknown format type: " + kind);
        return switch (style.trim()) {
            case "" -> NumberFormat.getInstance();
            case "integer" -> NumberFormat.getIntegerInstance();
            case "percent" -> NumberFormat.getPercentInstance();
            case "currency" -> NumberFormat.getCurrencyInstance();
            default -> new DecimalFormat(style);
        };
    }
}
