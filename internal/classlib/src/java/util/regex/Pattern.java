package java.util.regex;

import java.util.function.Predicate;

public final class Pattern implements java.io.Serializable {
    public static final int UNIX_LINES = 1;
    public static final int CASE_INSENSITIVE = 2;
    public static final int COMMENTS = 4;
    public static final int MULTILINE = 8;
    public static final int LITERAL = 16;
    public static final int DOTALL = 32;
    public static final int UNICODE_CASE = 64;

    final String source;
    final int flags;
    final int groups;
    private final byte[] nodes; // the compiled form lives on the host; this is the size of a short one in the JDK

    private Pattern(String source, int flags) {
        this.source = source;
        this.flags = flags;
        groups = countGroups(source, flags);
        //#if Library.PatternPredicates
        nodes = new byte[496];
        //#else
        nodes = new byte[360];
        //#endif
    }

    private static native int countGroups(String source, int flags);

    static native int groupNamed(String source, int flags, String name);

    static native boolean search(String source, int flags, int anchoring, String text, int from, int[] groups);

    public static Pattern compile(String regex) { return new Pattern(regex, 0); }

    public static Pattern compile(String regex, int flags) { return new Pattern(regex, flags); }

    public static boolean matches(String regex, CharSequence text) { return compile(regex).matcher(text).matches(); }

    public static String quote(String text) { return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E"; }

    public Matcher matcher(CharSequence text) { return new Matcher(this, text); }

    public String[] split(CharSequence text) { return split(text, 0); }

    public String[] split(CharSequence text, int limit) { return heaptest.Splitter.split(text.toString(), matcher(text), limit); }

    public java.util.stream.Stream<String> splitAsStream(CharSequence text) { return java.util.Arrays.stream(split(text)); }

    public Predicate<String> asPredicate() { return text -> matcher(text).find(); }

    public Predicate<String> asMatchPredicate() { return text -> matcher(text).matches(); }

    public String pattern() { return source; }

    public int flags() { return flags; }

    public String toString() { return source; }

    public String[] splitWithDelimiters(CharSequence text, int limit) { return heaptest.Splitter.withDelimiters(text.toString(), matcher(text), limit); }
}
