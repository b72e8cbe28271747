package java.util;

import heaptest.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public final class Scanner implements Iterator<String>, java.io.Closeable {
    private static final String GROUPED = "[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?";
    private static final String DECIMAL = "[-+]?((\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|NaN|Infinity)";

    private Reader source; // null once closed
    private final char[] chunk = new char[1024];
    private final StringBuilder text = new StringBuilder(); // what was read, and is used up to position
    private int position;
    private int tokenEnd;
    private boolean ended, commaIsPoint;
    private byte radix = 10;
    private Pattern delimiter; // null for white space
    private java.util.regex.MatchResult match; // of the last search

    // The JDK's Scanner works by regular expressions. These stand for those that it has compiled, and only take their room.
    private final byte[] matcher = new byte[570];
    private byte[] integerPattern, floatPattern;
    private boolean cachedPattern;

    // The garbage of each step, in bytes, beyond what this class makes: readings under -Xint.
    private static final int TOKEN = 270, INTEGER = 380, DECIMAL_NUMBER = 2300, FLOAT_PATTERN = 108000;
    //#if Library.PatternPredicates
    private static final int LINE = 520, INTEGER_PATTERN = 20000;
    //#else
    private static final int LINE = 700, INTEGER_PATTERN = 24500;
    //#endif
    //#if Library.ScannerCachesInArray
    private static final int FIRST_PATTERN = 150;
    //#else
    private static final int FIRST_PATTERN = 2200;
    //#endif

    public Scanner(Reader source) {
        this.source = Objects.requireNonNull(source, "source");
        Text.drop(1550);
        if (heaptest.Format.locale != null) useLocale(heaptest.Format.locale);
    }

    private void matched(int garbage) {
        Text.drop(cachedPattern ? garbage : garbage + FIRST_PATTERN);
        cachedPattern = true;
    }

    public Scanner(java.nio.CharBuffer source) { this(source.toString()); }

    public Scanner(String source) { this(new StringReader(source)); }

    public Scanner(InputStream source) { this(new InputStreamReader(source)); }

    public Scanner(InputStream source, Charset charset) { this(new InputStreamReader(source, charset)); }

    public Scanner(InputStream source, String charset) { this(source, Charset.forName(charset)); }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        return this;
    }

    public Scanner useDelimiter(String regex) { return useDelimiter(Pattern.compile(regex)); }

    public Scanner useLocale(Locale locale) {
        commaIsPoint = heaptest.Locales.marks(locale).equals(".,");
        if (!commaIsPoint && !heaptest.Locales.marks(locale).equals(",.")) heaptest.VM.notSimulated("a Scanner in the locale " + locale);
        return this;
    }

    public void close() {
        try {
            if (source != null) source.close();
        } catch (IOException ignored) {
            // a Scanner swallows its source's failures
        }
        source = null;
    }

    /** Reads until the text reaches an index, and reports whether it does. */
    private boolean has(int index) {
        while (index >= text.length() && !ended) {
            try {
                int got = source.read(chunk, 0, chunk.length);
                ended = got < 0;
                text.append(chunk, 0, Math.max(got, 0));
            } catch (IOException e) {
                ended = true;
            }
        }
        return index < text.length();
    }

    private void begin() {
        if (source == null) throw new IllegalStateException("Scanner closed");
        match = null;
        if (position > chunk.length) {
            text.delete(0, position);
            position = 0;
        }
    }

    /** The next token, which is not used up; null if there is none. */
    private String peek() {
        begin();
        int start = position;
        if (delimiter == null) {
            while (has(start) && Character.isWhitespace(text.charAt(start))) start++;
            for (tokenEnd = start; has(tokenEnd) && !Character.isWhitespace(text.charAt(tokenEnd)); ) tokenEnd++;
        } else {
            Matcher found = findDelimiter(start);
            if (found != null && found.start() == start) start = found.end();
            found = has(start) ? findDelimiter(start) : null;
            if (found != null && found.end() == start) found = findDelimiter(start + 1);
            tokenEnd = found == null ? text.length() : found.start();
        }
        return has(start) ? text.substring(start, tokenEnd) : null;
    }

    /** A delimiter at the end of what was read may go on, unless that is the end of a line that a person typed. */
    private Matcher findDelimiter(int from) {
        while (true) {
            Matcher matcher = delimiter.matcher(text);
            boolean found = matcher.find(from);
            if (found && (matcher.end() < text.length() || matcher.group().endsWith("\n"))) return matcher;
            int doubled = 2 * text.length();
            if (!has(text.length())) return found ? matcher : null;
            if (doubled > 4 * chunk.length) has(doubled); // keeps one long token from taking quadratic time
        }
    }

    public boolean hasNext() { return peek() != null; }

    public boolean hasNext(String regex) { return hasNext() && peek().matches(regex); }

    public String next() { return take(true); }

    public String next(String regex) { return take(hasNext(regex)); }

    private String take(boolean suits) {
        String token = peek();
        if (token == null) throw new NoSuchElementException();
        if (!suits) {
            if (delimiter == null) position = tokenEnd - token.length();
            throw new InputMismatchException();
        }
        position = tokenEnd;
        matched(TOKEN);
        return token;
    }

    public Scanner skip(String regex) { return skip(Pattern.compile(regex)); }

    public Scanner skip(Pattern pattern) {
        hasNextLine();
        Matcher matcher = pattern.matcher(text.substring(position));
        if (!matcher.lookingAt()) throw new NoSuchElementException();
        position += matcher.end();
        return this;
    }

    public boolean hasNextLine() {
        begin();
        return has(position);
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int end = position;
        while (has(end) && "\n\r\u0085\u2028\u2029".indexOf(text.charAt(end)) < 0) end++;
        matched(LINE);
        String line = text.substring(position, end);
        position = Math.min(end + 1, text.length());
        if (end < position && text.charAt(end) == '\r' && has(position) && text.charAt(position) == '\n') position++;
        return line;
    }

    public java.util.stream.Stream<String> tokens() {
        return java.util.stream.Stream.generate(() -> hasNext() ? next() : null).takeWhile(token -> token != null);
    }

    private String ungrouped(String token) {
        if (commaIsPoint) token = heaptest.Locales.separated(token, '.', ',');
        return token.indexOf(',') > 0 && token.matches(GROUPED) ? token.replace(",", "") : token;
    }

    private boolean hasDigits(int radix) {
        if (integerPattern == null) {
            Text.drop(INTEGER_PATTERN);
            integerPattern = new byte[12000];
        }
        String token = peek();
        if (token == null || token.isEmpty()) return false;
        token = ungrouped(token);
        int at = token.length() > 1 && (token.charAt(0) == '-' || token.charAt(0) == '+') ? 1 : 0;
        while (at < token.length() && Character.digit(token.charAt(at), radix) >= 0) at++;
        return at == token.length();
    }

    private boolean hasInteger(int radix, int bits) {
        if (!hasDigits(radix)) return false;
        try {
            long sign = Long.parseLong(ungrouped(peek()), radix) >> bits - 1;
            return sign == 0 || sign == -1;
        } catch (NumberFormatException e) {
            return false;
        }
    }

    private long nextInteger(int radix, int bits) {
        boolean suits = hasInteger(radix, bits);
        if (!suits && hasDigits(radix)) throw new InputMismatchException("For input string: \"" + ungrouped(peek()) + "\"");
        Text.drop(INTEGER);
        return Long.parseLong(ungrouped(take(suits)), radix);
    }

    public boolean hasNextByte() { return hasInteger(radix, 8); }

    public byte nextByte() { return (byte) nextInteger(radix, 8); }

    public boolean hasNextShort() { return hasInteger(radix, 16); }

    public short nextShort() { return (short) nextInteger(radix, 16); }

    public boolean hasNextInt() { return hasInteger(radix, 32); }

    public int nextInt() { return (int) nextInteger(radix, 32); }

    public boolean hasNextInt(int radix) { return hasInteger(radix, 32); }

    public int nextInt(int radix) { return (int) nextInteger(radix, 32); }

    public boolean hasNextLong() { return hasInteger(radix, 64); }

    public long nextLong() { return nextInteger(radix, 64); }

    public boolean hasNextBigInteger() { return hasDigits(radix); }

    public BigInteger nextBigInteger() { return new BigInteger(ungrouped(take(hasDigits(radix))), radix); }

    public boolean hasNextDouble() {
        if (floatPattern == null) {
            Text.drop(FLOAT_PATTERN);
            floatPattern = new byte[43000];
        }
        return hasNext() && ungrouped(peek()).matches(DECIMAL);
    }

    public double nextDouble() { return Double.parseDouble(decimal()); }

    private String decimal() {
        Text.drop(DECIMAL_NUMBER);
        return ungrouped(take(hasNextDouble()));
    }

    public boolean hasNextFloat() { return hasNextDouble(); }

    public float nextFloat() { return Float.parseFloat(decimal()); }

    public boolean hasNextBigDecimal() { return hasNextDouble() && !hasNext(".*(NaN|Infinity)"); }

    public BigDecimal nextBigDecimal() { return new BigDecimal(ungrouped(take(hasNextBigDecimal()))); }

    public boolean hasNextBoolean() { return hasNext("(?i)true|false"); }

    public boolean nextBoolean() { return Boolean.parseBoolean(take(hasNextBoolean())); }

    public boolean hasNextLong(int radix) { return hasInteger(radix, 64); }

    public long nextLong(int radix) { return nextInteger(radix, 64); }

    public boolean hasNext(Pattern pattern) { return hasNext() && pattern.matcher(peek()).matches(); }

    public String next(Pattern pattern) { return take(hasNext(pattern)); }

    public Pattern delimiter() { return delimiter == null ? Pattern.compile("\\p{javaWhitespace}+") : delimiter; }

    public Scanner reset() { return useDelimiter((Pattern) null).useRadix(10); }

    public java.util.regex.MatchResult match() {
        if (match == null) heaptest.VM.notSimulated("Scanner.match other than straight after a search has found something");
        return match;
    }

    public String findInLine(String regex) { return findInLine(Pattern.compile(regex)); }

    public String findInLine(Pattern pattern) {
        if (!hasNextLine()) return null;
        int start = position;
        Matcher matcher = pattern.matcher(nextLine());
        boolean found = matcher.find();
        position = found ? start + matcher.end() : start;
        if (found) matcher.shift(start);
        match = found ? matcher : null;
        return found ? matcher.group() : null;
    }

    public String toString() { throw heaptest.VM.notSimulated("method toString() of java.util.Scanner"); }

    public java.util.stream.Stream<java.util.regex.MatchResult> findAll(String regex) { return findAll(Pattern.compile(regex)); }

    public java.util.stream.Stream<java.util.regex.MatchResult> findAll(Pattern pattern) {
        return java.util.stream.Stream.generate(() -> findWithinHorizon(pattern, 0) == null ? null : match).takeWhile(result -> result != null).peek(result -> {
            if (result.start() == result.end()) heaptest.VM.notSimulated("Scanner.findAll with a match of no width");
        });
    }

    public String findWithinHorizon(String regex, int horizon) { return findWithinHorizon(Pattern.compile(regex), horizon); }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        if (horizon < 0) throw new IllegalArgumentException("horizon < 0");
        begin();
        int end = horizon == 0 || !has(position + horizon) ? Integer.MAX_VALUE - 1 : position + horizon;
        Matcher matcher = pattern.matcher(text.substring(0, has(end) ? end : text.length()));
        if (!matcher.find(position)) return null;
        position = matcher.end();
        return (match = matcher).group();
    }

    public boolean hasNextBigInteger(int radix) { return hasDigits(radix); }
    public BigInteger nextBigInteger(int radix) { return new BigInteger(ungrouped(take(hasDigits(radix))), radix); }
    public boolean hasNextByte(int radix) { return hasInteger(radix, 8); }
    public byte nextByte(int radix) { return (byte) nextInteger(radix, 8); }
    public boolean hasNextShort(int radix) { return hasInteger(radix, 16); }
    public short nextShort(int radix) { return (short) nextInteger(radix, 16); }
    public int radix() { return radix; }

    public Scanner useRadix(int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) throw new IllegalArgumentException("radix:" + radix);
        this.radix = (byte) radix;
        return this;
    }

    public Scanner(java.io.File source) throws java.io.FileNotFoundException { this(new java.io.FileInputStream(source)); }
    public Scanner(java.io.File source, String charset) throws java.io.FileNotFoundException { this(new java.io.FileInputStream(source), charset); }
    public Scanner(java.io.File source, Charset charset) throws IOException { this(new java.io.FileInputStream(source), charset); }
    public Scanner(java.nio.file.Path source) throws IOException { this(java.nio.file.Files.newInputStream(source)); }
    public Scanner(java.nio.file.Path source, String charset) throws IOException { this(java.nio.file.Files.newInputStream(source), charset); }
    public Scanner(java.nio.file.Path source, Charset charset) throws IOException { this(java.nio.file.Files.newInputStream(source), charset); }

    public Scanner(java.nio.channels.ReadableByteChannel source) {
        this(new InputStream() {
            public int read() throws IOException {
                java.nio.ByteBuffer one = java.nio.ByteBuffer.allocate(1);
                return source.read(one) < 0 ? -1 : one.get(0) & 0xff;
            }

            public void close() throws IOException { source.close(); }
        });
    }
}
