import java.io.*;
import java.nio.charset.*;
import java.text.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;

public class ReadersAndMarks {
    static class Marks {
        static void run() throws Exception {
            BufferedReader lines = new BufferedReader(new CharArrayReader("one\r\ntwo\nthree\nfour".toCharArray()), 4);
            lines.readLine();
            lines.mark(20);
            System.out.println(lines.readLine() + lines.readLine());
            lines.reset();
            CharArrayWriter rest = new CharArrayWriter(2);
            System.out.println(lines.transferTo(rest) + " " + rest.append('!').append("?"));
            InputStream bytes = new BufferedInputStream(new ByteArrayInputStream("abcdefghijklmnopqrstuvwxyz".getBytes()), 4);
            bytes.read();
            bytes.mark(10);
            for (int i = 0; i < 8; i++) bytes.read();
            bytes.reset();
            System.out.println((char) bytes.read());
            for (int i = 0; i < 20; i++) bytes.read();
            try { bytes.reset(); } catch (IOException e) { System.out.println(e); }
            Scanner in = new Scanner("ff x=12;");
            System.out.println(in.nextLong(16) + " " + in.findInLine(Pattern.compile("(\\w)=(\\d+)")) + " " + in.match().group(2) + " " + in.match().start());
            try { Pattern.compile("a(b"); } catch (PatternSyntaxException e) { System.out.println(e.getDescription() + "|" + e.getIndex() + "|" + e.getPattern()); }
            System.out.println("a\uD83D\uDE00b".offsetByCodePoints(0, 2) + " " + Math.absExact(-4) + " " + Math.getExponent(9f));
            System.out.println(new Float(1.5) + " " + Short.reverseBytes((short) 1) + " " + (System.console() == null));
        }
    }

    static class Capture {
        static void run() throws IOException {
            PrintStream old = System.out;
            ByteArrayOutputStream buffer = new ByteArrayOutputStream();
            System.setOut(new PrintStream(buffer, true, StandardCharsets.UTF_8));
            System.out.println("one\ntwo");
            System.setOut(old);
            try (LineNumberReader r = new LineNumberReader(new InputStreamReader(new ByteArrayInputStream(buffer.toByteArray())))) {
                for (String line; (line = r.readLine()) != null; ) System.out.println(r.getLineNumber() + ": " + line);
            }
            new ByteArrayInputStream(new byte[100]).transferTo(OutputStream.nullOutputStream());
        }
    }

    static class Pushback {
        static void run() throws IOException {
            PushbackReader in = new PushbackReader(new StringReader("12+345*6"));
            for (int c; (c = in.read()) != -1; ) {
                if (!Character.isDigit(c)) { System.out.println("op " + (char) c); continue; }
                int n = 0;
                for (; c != -1 && Character.isDigit(c); c = in.read()) n = n * 10 + Character.getNumericValue(c);
                if (c != -1) in.unread(c);
                System.out.println("num " + n);
            }
        }
    }

    static class Grades {
        static void run() {
            Scanner in = new Scanner("Ann,91.5,12\nBob,78,9\nend 5 apples").useDelimiter("[,\\n]").useLocale(Locale.US);
            for (int i = 0; i < 2; i++) System.out.println(in.next() + " " + in.nextFloat() + " " + (in.hasNextByte() ? in.nextByte() : -1));
            in.skip("\\n");
            System.out.println(in.findInLine("\\d+") + " " + in.match().group());
            NumberFormat pc = NumberFormat.getPercentInstance();
            pc.setMinimumFractionDigits(1);
            System.out.println(pc.format(0.8475));
            System.out.println(new Scanner("a b c").tokens().collect(Collectors.toList()));
        }
    }

    static class Encodings {
        static void run() throws Exception {
            String s = "héllo 世界 😀";
            for (String name : new String[] {"UTF-8", "UTF-16", "UTF-16LE", "ISO-8859-1", "US-ASCII", "UTF-32"})
                System.out.println(name + " " + s.getBytes(name).length);
            System.out.println(StandardCharsets.ISO_8859_1.newEncoder().canEncode(s));
            System.out.println(Charset.forName("utf-32") + new String(s.getBytes("UTF-32"), "UTF-32"));
            System.out.println(StandardCharsets.UTF_8.encode(java.nio.CharBuffer.wrap(s)).remaining());
            s.codePoints().forEach(c -> System.out.printf("U+%04X %d %b%n", c, Character.charCount(c), Character.isIdeographic(c)));
        }
    }

    static class Palindromes {
        static String clean(String s) {
            return Normalizer.normalize(s, Normalizer.Form.NFD).replaceAll("\\p{M}", "").replaceAll("[^\\p{Alnum}]", "").toLowerCase(Locale.ROOT);
        }
        static void run() {
            for (String s : List.of("Ésope reste ici et se repose", "hello")) System.out.println(clean(s).contentEquals(new StringBuilder(clean(s)).reverse()));
        }
    }

    public static void main(String[] args) throws Exception {
        Marks.run();
        Capture.run();
        Pushback.run();
        Grades.run();
        Encodings.run();
        Palindromes.run();
    }
}
