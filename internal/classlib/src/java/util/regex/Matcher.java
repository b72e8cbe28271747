package java.util.regex;

import java.util.function.Function;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    private static final int ANYWHERE = 0, AT_START = 1, WHOLE = 2, ONWARDS = 3;

    private Pattern parentPattern;
    private int[] groups; // where each starts and ends
    /** A String, or else a Sequence. */
    private Object text;
    /** The bounds of the last match. The first is -1 if there is none. */
    private int first = -1, last;
    private int lastAppendPosition;
    /** The region. Its end is -1 for the end of the text. */
    private int from, to;

    // These only take their room.
    private final int[] locals;
    private int lookbehindTo, acceptMode, oldLast;
    private boolean hitEnd, requireEnd, transparentBounds, anchoringBounds;
    //#if Library.PatternPredicates
    private final Object[] localsPos;
    private int modCount;
    //#endif
    //#if Library.MatcherKeepsNames
    private Object namedGroups;
    //#endif

    Matcher(Pattern pattern, CharSequence text) {
        parentPattern = pattern;
        //#if Library.MatcherSizedExactly
        groups = new int[2 * pattern.capturingGroupCount];
        //#else
        groups = new int[2 * Math.max(pattern.capturingGroupCount, 10)];
        //#endif
        locals = new int[pattern.localCount];
        //#if Library.PatternPredicates
        localsPos = new Object[pattern.cursor];
        //#endif
        reset(text);
    }

    //#if Library.OneNoMatchMessage
    private static final String NO_BOUND = "No match found";
    //#else
    private static final String NO_BOUND = "No match available";
    //#endif

    public boolean hasMatch() { return first >= 0 && groups[0] >= 0; }

    public Pattern pattern() { return parentPattern; }

    public java.util.Map<String, Integer> namedGroups() { return parentPattern.namedGroups(); }

    public Matcher reset() {
        first = to = -1;
        last = lastAppendPosition = from = 0;
        return this;
    }

    public Matcher reset(CharSequence text) {
        this.text = text instanceof String ? text : new Sequence(text, text.toString());
        return reset();
    }

    /** Searches need a String. That copy is held weakly, since the JDK keeps only the sequence itself. */
    private static final class Sequence extends java.lang.ref.WeakReference<String> {
        final CharSequence source;

        Sequence(CharSequence source, String copy) {
            super(copy);
            this.source = source;
        }
    }

    private String text() {
        if (text instanceof String plain) return plain;
        Sequence sequence = (Sequence) text;
        String copy = sequence.get();
        if (copy == null) text = new Sequence(sequence.source, copy = sequence.source.toString());
        return copy;
    }

    private boolean search(int anchoring, int start) {
        boolean found = Pattern.search(parentPattern.pattern, parentPattern.flags, anchoring, to < 0 ? text() : text().substring(from, to), start - from, groups);
        if (found && from > 0) moveGroups(from);
        if (found) last = groups[1];
        first = found ? groups[0] : -1;
        return found;
    }

    public boolean matches() { return search(WHOLE, from); }

    public boolean lookingAt() { return search(AT_START, from); }

    public boolean find() { return first != last || last < regionEnd() ? search(first == last ? ONWARDS : ANYWHERE, last) : exhausted(); }

    /** An empty match at the end is the last, however often find is called. */
    private boolean exhausted() {
        groups[0] = -1;
        return false;
    }

    public boolean find(int from) {
        if (from < 0 || from > text().length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(ANYWHERE, from);
    }

    public int groupCount() { return parentPattern.capturingGroupCount - 1; }

    private int bound(int group, int side, String unmatched) {
        if (!hasMatch()) throw new IllegalStateException(unmatched);
        if (group < 0 || group > groupCount()) throw new IndexOutOfBoundsException("No group " + group);
        return groups[2 * group + side];
    }

    private int numberOf(String name) {
        int group = Pattern.groupNamed(parentPattern.pattern, parentPattern.flags, name);
        if (group < 0) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    public int start() { return start(0); }

    public int start(int group) { return bound(group, 0, NO_BOUND); }

    public int start(String name) { return start(numberOf(name)); }

    public int end() { return end(0); }

    public int end(int group) { return bound(group, 1, NO_BOUND); }

    public int end(String name) { return end(numberOf(name)); }

    public String group() { return group(0); }

    public String group(int group) { return bound(group, 0, "No match found") < 0 ? null : text().substring(start(group), end(group)); }

    public String group(String name) { return group(numberOf(name)); }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(parentPattern, text());
        System.arraycopy(groups, 0, copy.groups, 0, groups.length);
        copy.first = first;
        return copy;
    }

    public Stream<MatchResult> results() { return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(result -> result != null); }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        //#if Library.ReplacesInPlace
        expand(out.append(text(), lastAppendPosition, start()), replacement);
        //#else
        int start = start();
        StringBuilder expanded = expand(new StringBuilder(), replacement);
        out.append(text(), lastAppendPosition, start).append(expanded);
        //#endif
        lastAppendPosition = end();
        return this;
    }

    private StringBuilder expand(StringBuilder out, String replacement) {
        for (int at = 0; at < replacement.length(); ) {
            char c = replacement.charAt(at++);
            if (c == '$') at = appendGroup(out, replacement, at);
            else if (c != '\\') out.append(c);
            else if (at < replacement.length()) out.append(replacement.charAt(at++));
            else throw new IllegalArgumentException("character to be escaped is missing");
        }
        return out;
    }

    /** Appends the group that is named after a dollar sign, and returns where its name ends. */
    private int appendGroup(StringBuilder out, String replacement, int at) {
        if (at == replacement.length()) throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int group = Character.digit(replacement.charAt(at), 10), end = at + 1;
        if (replacement.charAt(at) == '{') {
            end = replacement.indexOf('}', at) + 1;
            if (end == 0) throw new IllegalArgumentException("named capturing group is missing trailing '}'");
            group = Pattern.groupNamed(parentPattern.pattern, parentPattern.flags, replacement.substring(at + 1, end - 1));
            if (group < 0) throw new IllegalArgumentException("No group with name " + replacement.substring(at, end));
        } else if (group < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            for (; end < replacement.length(); end++) {
                int digit = Character.digit(replacement.charAt(end), 10);
                if (digit < 0 || 10 * group + digit > groupCount()) break;
                group = 10 * group + digit;
            }
        }
        if (start(group) >= 0) out.append(text(), start(group), end(group));
        return end;
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        int start = start();
        StringBuilder expanded = expand(new StringBuilder(), replacement);
        out.append(text(), lastAppendPosition, start).append(expanded);
        lastAppendPosition = end();
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) { return out.append(text(), lastAppendPosition, text().length()); }

    public StringBuffer appendTail(StringBuffer out) { return out.append(text(), lastAppendPosition, text().length()); }

    public String replaceAll(String replacement) { return replace(replacement, null, true); }

    public String replaceAll(Function<MatchResult, String> replacer) { return replace(null, replacer, true); }

    public String replaceFirst(String replacement) { return replace(replacement, null, false); }

    public String replaceFirst(Function<MatchResult, String> replacer) { return replace(null, replacer, false); }

    private String replace(String replacement, Function<MatchResult, String> replacer, boolean all) {
        if (!reset().find()) return text();
        StringBuilder out = new StringBuilder();
        do {
            appendReplacement(out, replacer == null ? replacement : replacer.apply(this));
        } while (all && find());
        return appendTail(out).toString();
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + parentPattern + " region=" + from + "," + regionEnd() + " lastmatch=" + (hasMatch() ? group() : "") + "]";
    }

    /** Moves the match as if so many characters came before the text, as they do in a Scanner's buffer. */
    void shift(int by) {
        text = " ".repeat(by).concat(text());
        moveGroups(by);
    }

    private void moveGroups(int by) { for (int i = 0; i < groups.length; i++) if (groups[i] >= 0) groups[i] += by; }

    public int regionStart() { return from; }

    public int regionEnd() { return to < 0 ? text().length() : to; }

    public Matcher region(int start, int end) {
        if (start < 0 || start > text().length()) throw new IndexOutOfBoundsException("start");
        if (end < 0 || end > text().length()) throw new IndexOutOfBoundsException("end");
        if (start > end) throw new IndexOutOfBoundsException("start > end");
        reset();
        last = from = start;
        to = end;
        return this;
    }

    public Matcher usePattern(Pattern pattern) {
        if (pattern == null) throw new IllegalArgumentException("Pattern cannot be null");
        parentPattern = pattern;
        groups = pattern.matcher("").groups;
        java.util.Arrays.fill(groups, -1);
        return this;
    }
}
