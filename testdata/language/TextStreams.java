import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class TextStreams {
    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner("12 -3.5 word 1,234 true\r\nsecond line\n\n99999999999 x");
        System.out.println(scanner.nextInt() + " " + scanner.hasNextInt() + " " + scanner.nextDouble() + " " + scanner.next() + " " + scanner.nextLong() + " " + scanner.nextBoolean());
        System.out.println("[" + scanner.nextLine() + "][" + scanner.nextLine() + "][" + scanner.nextLine() + "]");
        try {
            scanner.nextInt();
        } catch (InputMismatchException e) {
            System.out.println(e + " " + scanner.nextBigInteger() + " " + scanner.next() + " " + scanner.hasNext() + " " + scanner.hasNextLine());
        }
        for (Scanner fields = new Scanner("a, b,,c,").useDelimiter(",\\s*"); fields.hasNext(); ) System.out.print("<" + fields.next() + ">");
        System.out.println(new Scanner("all\nof it").useDelimiter("\\A").next());

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PrintStream out = new PrintStream(bytes, true, "UTF-8")) {
            out.println("caf\u00e9");
            out.printf("%d%n", 5);
            out.print("\u4e16".repeat(5000));
            out.write('\r');
            out.print(1.5);
        }
        try (BufferedReader in = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes.toByteArray()), StandardCharsets.UTF_8))) {
            for (String line; (line = in.readLine()) != null; ) System.out.println(line.length() + " " + line.hashCode());
        }
        StringWriter text = new StringWriter();
        PrintWriter writer = new PrintWriter(text);
        writer.printf("%s-", "a").append('b').println(3L);
        System.out.print(text);
        System.out.println(new BufferedReader(new StringReader("x\ny\n")).lines().count() + " " + new Formatter().format("%03d", 7) + " " + StandardCharsets.UTF_8);

        PrintWriter buffered = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        buffered.println("second");
        System.out.println("first");
        buffered.flush();
        PrintStream original = System.out;
        bytes.reset();
        System.setOut(new PrintStream(bytes));
        System.out.println("captured");
        System.setOut(original);
        System.out.print(bytes);
        System.out.println(new char[] {'o', 'k'});
        System.out.println((Object) null);
    }
}
