package java.io;

import java.util.Arrays;
import java.util.Objects;

public class StreamTokenizer {
    public static final int TT_EOF = -1, TT_EOL = '\n', TT_NUMBER = -2, TT_WORD = -3;

    private static final int NOTHING = -4, AFTER_RETURN = -5;
    private static final int SPACE = 1, DIGIT = 2, LETTER = 4, QUOTE = 8, COMMENT = 16;

    public int ttype = NOTHING;
    public String sval;
    public double nval;

    private Reader reader;
    private InputStream input;
    private final byte[] ctype = new byte[256];
    private char[] buf = new char[20];
    /** The character that ended the last token. Nothing is read before it is needed. */
    private int peekc = NOTHING;
    private int LINENO = 1;
    private boolean pushedBack, forceLower, eolIsSignificantP, slashSlashCommentsP, slashStarCommentsP;

    {
        wordChars('a', 'z');
        wordChars('A', 'Z');
        wordChars(160, 255);
        whitespaceChars(0, ' ');
        commentChar('/');
        quoteChar('"');
        quoteChar('\'');
        parseNumbers();
    }

    public StreamTokenizer(Reader source) { reader = Objects.requireNonNull(source); }
    public StreamTokenizer(InputStream source) { input = Objects.requireNonNull(source); }

    private void classify(int low, int high, int kind, boolean also) {
        for (int c = Math.max(low, 0); c <= Math.min(high, 255); c++) ctype[c] = (byte) (also ? ctype[c] | kind : kind);
    }

    public void resetSyntax() { ordinaryChars(0, 255); }
    public void wordChars(int low, int high) { classify(low, high, LETTER, true); }
    public void whitespaceChars(int low, int high) { classify(low, high, SPACE, false); }
    public void ordinaryChars(int low, int high) { classify(low, high, 0, false); }
    public void ordinaryChar(int c) { ordinaryChars(c, c); }
    public void commentChar(int c) { classify(c, c, COMMENT, false); }
    public void quoteChar(int c) { classify(c, c, QUOTE, false); }
    public void eolIsSignificant(boolean on) { eolIsSignificantP = on; }
    public void slashStarComments(boolean on) { slashStarCommentsP = on; }
    public void slashSlashComments(boolean on) { slashSlashCommentsP = on; }
    public void lowerCaseMode(boolean on) { forceLower = on; }
    public void pushBack() { pushedBack = ttype != NOTHING; }
    public int lineno() { return LINENO; }

    public void parseNumbers() {
        classify('0', '9', DIGIT, true);
        classify('-', '.', DIGIT, true);
    }

    private int peek() throws IOException {
        boolean afterReturn = peekc == AFTER_RETURN;
        if (peekc < TT_EOF) peekc = reader != null ? reader.read() : input.read();
        return afterReturn && accept('\n') ? peek() : peekc;
    }

    private int take() throws IOException {
        int c = peek();
        peekc = NOTHING;
        return c;
    }

    private boolean accept(int c) throws IOException { return peek() == c && take() == c; }
    private boolean is(int c, int kinds) { return c >= 0 && ((c < 256 ? ctype[c] : LETTER) & kinds) != 0; }
    private boolean inLine() throws IOException { return peek() >= 0 && peekc != '\n' && peekc != '\r'; }
    private boolean atDigit(int radix) throws IOException { return peek() >= '0' && peekc < '0' + radix; }

    /** Counts a line if the character that was just taken ends one. */
    private boolean endsLine(int c) {
        if (c == '\r') peekc = AFTER_RETURN;
        if (c == '\r' || c == '\n') LINENO++;
        return c == '\r' || c == '\n';
    }

    public int nextToken() throws IOException {
        if (!pushedBack) {
            sval = null;
            int token;
            do token = scan(take());
            while (token == NOTHING);
            ttype = token;
        }
        pushedBack = false;
        return ttype;
    }

    private int scan(int c) throws IOException {
        if (is(c, SPACE)) return endsLine(c) && eolIsSignificantP ? TT_EOL : NOTHING;
        if (is(c, DIGIT)) return number(c);
        if (is(c, LETTER)) return word(c);
        if (is(c, QUOTE)) return quotation(c);
        if (c == '/' && slashStarCommentsP && accept('*')) {
            while ((c = take()) != '*' || !accept('/')) if (!endsLine(c) && c < 0) return TT_EOF;
            return NOTHING;
        }
        if (!(c == '/' && slashSlashCommentsP && accept('/')) && !is(c, COMMENT)) return c;
        while (inLine()) take();
        return NOTHING;
    }

    private int number(int first) throws IOException {
        if (first != '-') peekc = first;
        else if (!atDigit(10) && peekc != '.') return first;
        double digits = 0, scale = 1;
        while (atDigit(10)) digits = digits * 10 + (take() - '0');
        if (accept('.')) for (; atDigit(10); scale *= 10) digits = digits * 10 + (take() - '0');
        nval = (first == '-' ? -digits : digits) / scale;
        return TT_NUMBER;
    }

    private void keep(int at, int c) {
        if (at == buf.length) buf = Arrays.copyOf(buf, 2 * at);
        buf[at] = (char) c;
    }

    private int word(int first) throws IOException {
        int length = 0;
        for (keep(length++, first); is(peek(), LETTER | DIGIT); ) keep(length++, take());
        sval = new String(buf, 0, length);
        if (forceLower) sval = sval.toLowerCase();
        return TT_WORD;
    }

    private int quotation(int quote) throws IOException {
        int length = 0;
        while (inLine() && peekc != quote) keep(length++, accept('\\') ? escaped() : take());
        accept(quote);
        sval = new String(buf, 0, length);
        return quote;
    }

    private int escaped() throws IOException {
        if (!atDigit(8)) {
            int c = take(), control = "abtnvfr".indexOf(c);
            return control < 0 ? c : 7 + control;
        }
        int code = 0;
        for (int digits = 0; digits < 3 && code < 32 && atDigit(8); digits++) code = 8 * code + take() - '0';
        return code;
    }

    public String toString() {
        String token = ttype == TT_EOF ? "EOF" : ttype == TT_EOL ? "EOL" : ttype == TT_NUMBER ? "n=" + nval : ttype == NOTHING ? "NOTHING"
            : ttype == TT_WORD || is(ttype, QUOTE) ? sval : "'" + (char) ttype + "'";
        return "Token[" + token + "], line " + LINENO;
    }
}
