package heaptest;

public final class Margins {
    private Margins() {}

    /** String.stripIndent. The last line counts towards the margin even if it is blank. */
    public static String strip(String text) {
        String[] lines = text.split("\r\n|[\r\n]", -1);
        int margin = Integer.MAX_VALUE;
        for (int i = 0; i < lines.length; i++) {
            if (!lines[i].isBlank() || i == lines.length - 1) margin = Math.min(margin, lines[i].length() - lines[i].stripLeading().length());
        }
        for (int i = 0; i < lines.length; i++) lines[i] = lines[i].isBlank() ? "" : lines[i].substring(margin).stripTrailing();
        return String.join("\n", lines);
    }
}
