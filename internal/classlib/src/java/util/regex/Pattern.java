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
    public static final int UNICODE_CHARACTER_CLASS = 256;

    final String pattern;
    final int flags;
    /** The compiled form lives on the host. This is a chain of nodes that weigh as much as the JDK's. */
    private Node root;
    private java.util.Map<String, Integer> namedGroups;
    /** With group 0. */
    int capturingGroupCount;
    /** The lengths of two of a Matcher's arrays. */
    int localCount, cursor;

    // These only take their room.
    private Object normalizedPattern, matchRoot, buffer, groupNodes, temp;
    private int patternLength;
    private boolean compiled, hasSupplementary;
    //#if Library.PatternPredicates
    private Object predicate, topClosureNodes;
    private int flags0, localTCNCount;
    private boolean hasGroupRef;
    //#endif

    private static class Node { Node next; }
    private static final class Begin extends Node {}
    private static final class BranchConn extends Node {}
    private static final class Lambda extends Node {}
    private static final class Start extends Node { int minLength; }
    private static final class Bound extends Node { int type; }
    private static final class BackRef extends Node { int groupIndex; }
    private static final class CharProperty extends Node { Object predicate; }
    private static final class CharPropertyGreedy extends Node { Object predicate; int cmin; }
    private static final class Range extends Node { int lower, upper; }
    private static final class Slice extends Node { int[] buffer; }
    private static final class BnM extends Node { int[] lastOcc; Object buffer, optoSft; }
    private static final class BitClass extends Node { boolean[] bits; }
    private static final class Ques extends Node { Object atom; int type; }
    private static final class Curly extends Node { Object atom; int type, cmin, cmax; }
    private static final class GroupHead extends Node { int localIndex; }
    private static final class GroupTail extends Node { int localIndex, groupIndex; }
    private static final class GroupCurly extends Node { Object atom; int type, cmin, cmax, localIndex, groupIndex; boolean capture; }
    private static final class Loop extends Node { Object body; int countIndex, beginIndex, cmin, cmax, posIndex; }
    private static final class Prolog extends Node { Object loop; }
    private static final class Branch extends Node { Node[] atoms; int size; Object conn; }
    private static final class Pos extends Node { Object cond; }
    private static final class Behind extends Node { Object cond; int rmax, rmin; }

    private Pattern(String regex, int flags) {
        pattern = regex;
        this.flags = (flags & UNICODE_CHARACTER_CLASS) == 0 ? flags : flags | UNICODE_CASE;
        build(regex, flags, this);
        heaptest.Text.drop(COMPILING + (4 * regex.length() + 7 & ~7));
        if (regex.contains("(?<")) {
            for (String name : names(regex, flags)) {
                if (namedGroups == null) namedGroups = new java.util.HashMap<String, Integer>(2);
                namedGroups.put(name, groupNamed(regex, flags, name));
            }
        }
    }

    /** The parser's scratch arrays, beside one with an int for each character. */
    //#if Library.PatternPredicates
    private static final int COMPILING = 360;
    //#else
    private static final int COMPILING = 248;
    //#endif

    private static native void build(String source, int flags, Pattern into);

    private static native String[] names(String source, int flags);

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

    public String pattern() { return pattern; }

    public int flags() { return flags; }

    public java.util.Map<String, Integer> namedGroups() { return namedGroups == null ? java.util.Map.of() : java.util.Map.copyOf(namedGroups); }

    public String toString() { return pattern; }

    public String[] splitWithDelimiters(CharSequence text, int limit) { return heaptest.Splitter.withDelimiters(text.toString(), matcher(text), limit); }
}
