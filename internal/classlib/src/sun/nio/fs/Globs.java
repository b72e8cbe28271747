package sun.nio.fs;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

public final class Globs {
    private Globs() {}

    public static Pattern compile(String glob) {
        StringBuilder regex = new StringBuilder();
        boolean inGroup = false;
        for (int at = 0; at < glob.length(); at++) {
            char c = glob.charAt(at);
            if (glob.startsWith("**", at)) {
                regex.append(".*");
                at++;
            } else if (c == '*' || c == '?') {
                regex.append(c == '*' ? "[^/]*" : "[^/]");
            } else if (c == '[') {
                int end = glob.indexOf(']', at);
                if (end < 0) throw new PatternSyntaxException("Missing ']", glob, glob.length() - 1);
                regex.append("(?!/)[").append(glob.substring(at + 1, end).replaceAll("[\\\\^\\[&]", "\\\\$0").replaceFirst("^!", "^")).append(']');
                at = end;
            } else if (c == '{' || inGroup && (c == ',' || c == '}')) {
                if (c == '{' && inGroup) throw new PatternSyntaxException("Cannot nest groups", glob, at);
                regex.append(c == '{' ? "(?:" : c == ',' ? "|" : ")");
                inGroup = c != '}';
            } else {
                if (c == '\\' && ++at == glob.length()) throw new PatternSyntaxException("No character to escape", glob, at - 1);
                regex.append(Character.isLetterOrDigit(glob.charAt(at)) ? "" : "\\").append(glob.charAt(at));
            }
        }
        if (inGroup) throw new PatternSyntaxException("Missing '}", glob, glob.length() - 1);
        return Pattern.compile(regex.toString());
    }
}
