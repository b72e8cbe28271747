import java.io.*;
import java.net.URI;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.text.Collator;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReferenceArray;

public class Sundries {
    public static class Words extends ListResourceBundle {
        protected Object[][] getContents() { return new Object[][] {{"hello", "Hello"}, {"bye", "Bye"}}; }
    }

    public static class Words_de extends ListResourceBundle {
        protected Object[][] getContents() { return new Object[][] {{"hello", "Hallo"}}; }
    }

    static class Box implements Comparable<Box>, Cloneable {
        public int compareTo(Box other) { return 4; }
        static <T extends Comparable<T> & Cloneable> List<? super T> pick(T... all) throws IOException { return null; }
        protected Box clone() { return this; }
    }

    static void show(Callable<?> work) {
        try {
            System.out.println(work.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws Exception {
        for (String name : List.of("SHA-512", "sha-384", "SHA-5")) show(() -> HexFormat.of().formatHex(MessageDigest.getInstance(name).digest("abc".repeat(40).getBytes())));
        URI base = URI.create("https://me@example.com:8080/a/b/../c/d?q=1&r=x%20y#f");
        for (String text : List.of("e/", "../../../x", "#top", "?n=1", "//other/p", "mailto:a@b.c", "https://me@example.com:8080/a/c/d/e", "a b", "http://", "1a:b", "x?%zz", "http://a_b/")) {
            show(() -> {
                URI u = new URI(text);
                return Arrays.asList(u.getScheme(), u.getHost(), u.getPort(), u.getPath(), u.getQuery(), base.resolve(u), base.relativize(u));
            });
        }
        show(() -> List.of(base.normalize(), base.getQuery(), base.getUserInfo(), new URI("http", "h", "/a b", "q=1 2", null), Path.of("/a b").toUri(), new File("/a/b").toURI()));
        List<String> words = Arrays.asList("peach Peach p\u00eache p\u00e9ch\u00e9 c\u00f4te cot\u00e9 cote Zebra \u00c4pfel apple co-op coop a_b a1 a,b Stra\u00dfe strasse de\tla dela".split(" "));
        words.replaceAll(word -> word.replace('\t', ' '));
        for (Locale locale : List.of(Locale.US, Locale.FRANCE)) {
            for (int strength = Collator.PRIMARY; strength <= Collator.TERTIARY; strength++) {
                Collator collator = Collator.getInstance(locale);
                collator.setStrength(strength);
                show(() -> words.stream().sorted(collator).map(words::indexOf).toList());
            }
        }
        ResourceBundle bundle = ResourceBundle.getBundle("Sundries$Words", Locale.GERMANY);
        show(() -> bundle.getString("hello") + bundle.getString("bye") + bundle.getLocale() + bundle.keySet());
        show(() -> bundle.getString("none"));
        PipedOutputStream out = new PipedOutputStream();
        PipedInputStream in = new PipedInputStream(out, 4);
        new Thread(() -> {
            try (PrintStream print = new PrintStream(out)) {
                print.print("through a pipe");
            }
        }).start();
        show(() -> new String(new SequenceInputStream(in, new ByteArrayInputStream("!".getBytes())).readAllBytes()));
        show(() -> Arrays.stream(Box.class.getDeclaredMethods()).map(m -> m + " " + m.isBridge()).sorted().toList());
        show(() -> new Scanner("1.234,5").useLocale(Locale.GERMANY).nextDouble() + " " + String.class.getModule() + " " + Box.class.getModule().isNamed());
        show(() -> Arrays.equals(new int[] {1, 2}, 1, 2, new int[] {2}, 0, 1) + " " + new AtomicReferenceArray<>(new String[] {"a"}).compareAndExchange(0, "b", "c"));
        show(() -> List.of(Enum.class.toGenericString(), Map.Entry[].class.toGenericString(), Box.class.toGenericString(), Box.class.getDeclaredMethod("pick", Comparable[].class).toGenericString(),
                Sundries.class.getDeclaredMethod("show", Callable.class).toGenericString(), Box.class.getDeclaredConstructor().toGenericString()));
        show(() -> "a\u03b2\u0416".replaceAll("\\p{InGreek}", "g").replaceAll("\\p{block=Cyrillic}", "c").replaceAll("\\P{InBasic_Latin}", "?"));
        show(() -> Locale.of("sw", "KE").getDisplayName() + Locale.of("", "PE").getDisplayName() + Locale.of("qq").getDisplayName() + Currency.getInstance(Locale.of("", "KE")).getDisplayName());
        Properties properties = new Properties();
        properties.setProperty("long", "x".repeat(41));
        properties.list(System.out);
    }
}
