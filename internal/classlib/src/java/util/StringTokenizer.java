package java.util;

public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean keepsDelimiters;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f", false); }

    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean keepsDelimiters) {
        this.text = text.toString();
        this.delimiters = delimiters;
        this.keepsDelimiters = keepsDelimiters;
    }

    private boolean delimits(int at) { return delimiters.indexOf(text.charAt(at)) >= 0; }

    private int tokenStart(int at) {
        while (!keepsDelimiters && at < text.length() && delimits(at)) at++;
        return at;
    }

    private int tokenEnd(int start) {
        int at = start;
        while (at < text.length() && !delimits(at)) at++;
        return Math.max(at, start + 1);
    }

    public boolean hasMoreTokens() { return tokenStart(position) < text.length(); }

    public String nextToken() {
        int start = tokenStart(position);
        if (start == text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int at = tokenStart(position); at < text.length(); at = tokenStart(tokenEnd(at))) count++;
        return count;
    }

    public boolean hasMoreElements() { return hasMoreTokens(); }

    public Object nextElement() { return nextToken(); }
}
