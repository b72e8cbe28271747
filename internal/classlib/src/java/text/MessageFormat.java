package java.text;

/** Patterns with plain arguments such as {0}, and numbers such as {0,number,#.##}. */
public class MessageFormat {
    private MessageFormat() {}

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
                int end = pattern.indexOf('}', at);
                if (end < 0) throw new IllegalArgumentException("Unmatched braces in the pattern.");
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
        if (parts.length > 1 ? !parts[1].trim().equals("number") : value instanceof java.util.Date) {
            heaptest.VM.notSimulated("dates and choices in java.text.MessageFormat");
        }
        if (value == null || parts.length == 1 && !(value instanceof Number)) return String.valueOf(value);
        return switch (parts.length < 3 ? "" : parts[2].trim()) {
            case "" -> NumberFormat.getInstance().format(value);
            case "integer" -> NumberFormat.getIntegerInstance().format(value);
            case "percent" -> NumberFormat.getPercentInstance().format(value);
            case "currency" -> NumberFormat.getCurrencyInstance().format(value);
            default -> new DecimalFormat(parts[2]).format(value);
        };
    }
}
