package heaptest;

/** Format strings. The work is native; this class calls what a native cannot, such as an argument's toString. */
public final class Format {
    // What the native half asks for, in the low bits of its result. The argument's index and its own place lie above.
    private static final int STRING = 0, HASH = 1, MILLIS = 2, WHOLE = 3;

    /** The default locale, once the program has chosen one that is not the host's. */
    static java.util.Locale locale;

    private Format() {}

    public static String toString(String format, Object[] args) {
        StringBuilder out = new StringBuilder();
        write(out, 0, format, args);
        return out.toString();
    }

    /** Formats as the host's locale does, whatever the default is. */
    static String plain(String format, Object[] args) {
        java.util.Locale chosen = locale;
        try {
            locale = null;
            return toString(format, args);
        } finally {
            locale = chosen;
        }
    }

    /** Writes to a builder or, if that is null, to a standard stream. */
    public static void write(StringBuilder out, int stream, String format, Object[] args) {
        if (locale != null) format = Locales.expand(locale, format, args);
        long request = resume(out, stream, format, args, -1, null);
        while (request >= 0) {
            int question = (int) request & 3;
            Object arg = args[(int) request >>> 2];
            String whole = question == MILLIS ? Moments.whole(format, request, arg) : null;
            if (question == STRING && arg instanceof java.util.Formattable own) whole = Specifier.of(format, request).apply(own);
            request = whole != null ? resume(out, stream, format, args, request | WHOLE, whole) : resume(out, stream, format, args, request, answer(question, arg));
        }
    }

    private static String answer(int question, Object arg) {
        if (question == STRING) return arg.toString();
        if (question == HASH) return Integer.toHexString(arg.hashCode());
        return Moments.wallMillis(arg);
    }

    /** The text of the specifier that a request is about. */
    static native String specifier(String format, long request);

    /** Formats until an argument needs Java's help, and returns that request; -1 at the end. */
    private static native long resume(StringBuilder out, int stream, String format, Object[] args, long request, String answer);
}
