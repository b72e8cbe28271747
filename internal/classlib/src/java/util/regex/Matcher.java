package java.util.regex;

import java.util.function.Function;
import java.util.stream.Stream;

public final class Matcher implements MatchResult {
    private static final int ANYWHERE = 0, AT_START = 1, WHOLE = 2, ONWARDS = 3;

    private final Pattern pattern;
    private final int[] groups; // where each starts and ends
    private String text;
    private long padding; // with groups, gives a Matcher the real one's size
    private boolean matched;
    private int next; // where find goes on
    private boolean wasEmpty; // the last match, so the next one starts later
    private int appended;

    Matcher(Pattern pattern, CharSequence text) {
        this.pattern = pattern;
        groups = new int[2 * Math.max(pattern.groups + 1, 14)]; // so a Matcher has the real one's size
        reset(text);
    }

    //#if Library.OneNoMatchMessage
    private static final String NO_BOUND = "No match found";
    //#else
    private static final String NO_BOUND = "No match available";
    //#endif

    public boolean hasMatch() { return matched; }

    public Pattern pattern() { return pattern; }

    public Matcher reset() {
        matched = wasEmpty = false;
        next = appended = 0;
        return this;
    }

    public Matcher reset(CharSequence text) {
        this.text = text.toString();
        return reset();
    }

    private boolean search(int anchoring, int from) {
        matched = Pattern.search(pattern.source, pattern.flags, anchoring, text, from, groups);
        if (matched) {
            next = groups[1];
            wasEmpty = next == groups[0];
        }
        return matched;
    }

    public boolean matches() { return search(WHOLE, 0); }

    public boolean lookingAt() { return search(AT_START, 0); }

    public boolean find() { return search(wasEmpty ? ONWARDS : ANYWHERE, next); }

    public boolean find(int from) {
        if (from < 0 || from > text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        return reset().search(ANYWHERE, from);
    }

    public int groupCount() { return pattern.groups; }

    private int bound(int group, int side, String unmatched) {
        if (!matched) throw new IllegalStateException(unmatched);
        if (group < 0 || group > pattern.groups) throw new IndexOutOfBoundsException("No group " + group);
        return groups[2 * group + side];
    }

    private int numberOf(String name) {
        int group = Pattern.groupNamed(pattern.source, pattern.flags, name);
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

    public String group(int group) { return bound(group, 0, "No match found") < 0 ? null : text.substring(start(group), end(group)); }

    public String group(String name) { return group(numberOf(name)); }

    public MatchResult toMatchResult() {
        Matcher copy = new Matcher(pattern, text);
        System.arraycopy(groups, 0, copy.groups, 0, groups.length);
        copy.matched = matched;
        return copy;
    }

    public Stream<MatchResult> results() { return Stream.generate(() -> find() ? toMatchResult() : null).takeWhile(result -> result != null); }

    public static String quoteReplacement(String text) { return text.replace("\\", "\\\\").replace("$", "\\$"); }

    public Matcher appendReplacement(StringBuilder out, String replacement) {
        out.append(text, appended, start());
        for (int at = 0; at < replacement.length(); ) {
            char c = replacement.charAt(at++);
            if (c == '$') at = appendGroup(out, replacement, at);
            else if (c != '\\') out.append(c);
            else if (at < replacement.length()) out.append(replacement.charAt(at++));
            else throw new IllegalArgumentException("character to be escaped is missing");
        }
        appended = end();
        return this;
    }

    /** Appends the group that is named after a dollar sign, and returns where its name ends. */
    private int appendGroup(StringBuilder out, String replacement, int at) {
        if (at == replacement.length()) throw new IllegalArgumentException("Illegal group reference: group index is missing");
        int group = Character.digit(replacement.charAt(at), 10), end = at + 1;
        if (replacement.charAt(at) == '{') {
            end = replacement.indexOf('}', at) + 1;
            if (end == 0) throw new IllegalArgumentException("named capturing group is missing trailing '}'");
            group = numberOf(replacement.substring(at + 1, end - 1));
        } else if (group < 0) {
            throw new IllegalArgumentException("Illegal group reference");
        } else {
            for (; end < replacement.length(); end++) {
                int digit = Character.digit(replacement.charAt(end), 10);
                if (digit < 0 || 10 * group + digit > pattern.groups) break;
                group = 10 * group + digit;
            }
        }
        if (start(group) >= 0) out.append(text, start(group), end(group));
        return end;
    }

    public Matcher appendReplacement(StringBuffer out, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        out.append(piece);
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) { return out.append(text, appended, text.length()); }

    public StringBuffer appendTail(StringBuffer out) { return out.append(text, appended, text.length()); }

    public String replaceAll(String replacement) { return replace(replacement, null, true); }

    public String replaceAll(Function<MatchResult, String> replacer) { return replace(null, replacer, true); }

    public String replaceFirst(String replacement) { return replace(replacement, null, false); }

    public String replaceFirst(Function<MatchResult, String> replacer) { return replace(null, replacer, false); }

    private String replace(String replacement, Function<MatchResult, String> replacer, boolean all) {
        if (!reset().find()) return text;
        heaptest.Text.drop(136);
        StringBuilder out = new StringBuilder();
        do {
            appendReplacement(out, replacer == null ? replacement : replacer.apply(this));
        } while (all && find());
        return appendTail(out).toString();
    }

    public String toString() {
        return "java.util.regex.Matcher[pattern=" + pattern + " region=0," + text.length() + " lastmatch=" + (matched ? group() : "") + "]";
    }

    /** Moves the match as if so many characters came before the text, as they do in a Scanner's buffer. */
    void shift(int by) {
        text = " ".repeat(by).concat(text);
        for (int i = 0; i < groups.length; i++) if (groups[i] >= 0) groups[i] += by;
    }
}
