package heaptest;

import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;

/** One specifier of a format string: its flags, width and precision, and its one or two letters. */
record Specifier(String options, String letters) {
    static Specifier of(String format, long request) {
        String text = Format.specifier(format, request);
        int end = text.length() - ("tT".indexOf(text.charAt(text.length() - 2)) < 0 ? 1 : 2);
        return new Specifier(text.substring(Math.max(1, text.indexOf('$') + 1), end).replace("<", ""), text.substring(end));
    }

    private boolean isUpper() { return Character.isUpperCase(letters.charAt(0)); }

    /** Pads a text, and puts it in capitals, as the specifier says. */
    String apply(String text) { return Format.plain("%" + options + (isUpper() ? "S" : "s"), new Object[] {text}); }

    /** Null unless the conversion is %s. */
    String apply(Formattable value) {
        if (!letters.equalsIgnoreCase("s")) return null;
        int flags = (options.contains("-") ? FormattableFlags.LEFT_JUSTIFY : 0) | (isUpper() ? FormattableFlags.UPPERCASE : 0) | (options.contains("#") ? FormattableFlags.ALTERNATE : 0);
        String sizes = options.replace("-", "").replace("#", "");
        int point = sizes.concat(".").indexOf('.');
        Formatter out = new Formatter();
        value.formatTo(out, flags, point == 0 ? -1 : Integer.parseInt(sizes.substring(0, point)), point == sizes.length() ? -1 : Integer.parseInt(sizes.substring(point + 1)));
        return out.toString();
    }
}
