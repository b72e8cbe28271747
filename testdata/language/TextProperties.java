import java.io.*;
import java.util.*;
import java.nio.charset.StandardCharsets;
public class TextProperties {
    public static void main(String[] args) throws IOException {
        String text = """
                # cache settings
                cache.size = 100
                cache.ttl: 30s
                name=my \\
                          app
                """;
        Properties p = new Properties();
        p.load(new StringReader(text));
        new TreeSet<>(p.stringPropertyNames()).forEach(k -> System.out.println(k + "=" + p.getProperty(k)));
        try (BufferedReader r = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8))) {
            System.out.println(r.lines().filter(l -> !l.startsWith("#")).count());
        }
        System.out.println(java.net.URLEncoder.encode("a b&c", "UTF-8"));
    }
}
