package java.util;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Properties as XML. It reads only what has the form in which it writes, and refuses the rest. */
final class PropertiesXml {
    private static final String DOCTYPE = "<!DOCTYPE properties SYSTEM \"http://java.sun.com/dtd/properties.dtd\">";
    private static final Pattern HEAD = Pattern.compile("<\\?xml [^>]*?encoding=\"UTF-8\"[^>]*>\\s*" + Pattern.quote(DOCTYPE) + "\\s*<properties>\\s*(<comment>[^<]*</comment>)?");
    private static final Pattern ENTRY = Pattern.compile("\\s*<entry key=\"([^\"<]*)\"(?:/>|>([^<]*)</entry>)");
    private static final String[] MARKS = {"&", "<", ">", "\""}, ENTITIES = {"&amp;", "&lt;", "&gt;", "&quot;"};

    private PropertiesXml() {}

    static void write(Properties source, OutputStream target, String comment, String charset) throws IOException {
        Objects.requireNonNull(target);
        if (sun.nio.cs.Coding.named(charset) != StandardCharsets.UTF_8) throw heaptest.VM.notSimulated("XML in the charset " + charset);
        //#if Library.ConcurrentProperties
        StringBuilder text = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        //#else
        StringBuilder text = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n");
        //#endif
        text.append(DOCTYPE).append("\n<properties>\n");
        if (comment != null) text.append("<comment>").append(escaped(comment, 3)).append("</comment>\n");
        synchronized (source) {
            for (Map.Entry<Object, Object> entry : source.entrySet()) {
                if (!(entry.getKey() instanceof String key && entry.getValue() instanceof String value)) continue;
                text.append("<entry key=\"").append(escaped(key, 4)).append("\">").append(escaped(value, 3)).append("</entry>\n");
            }
        }
        target.write(text.append("</properties>\n").toString().getBytes(StandardCharsets.UTF_8));
        target.flush();
    }

    private static String escaped(String text, int marks) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || Character.isSurrogate(text.charAt(i))) throw heaptest.VM.notSimulated("control characters and surrogates in XML");
        }
        for (int i = 0; i < marks; i++) text = text.replace(MARKS[i], ENTITIES[i]);
        return text;
    }

    private static String unescaped(String text) {
        if (text.indexOf('&') < 0) return text;
        if (text.matches("(?s).*&(?!(amp|lt|gt|quot);).*")) throw unusual();
        for (int i = MARKS.length - 1; i >= 0; i--) text = text.replace(ENTITIES[i], MARKS[i]);
        return text;
    }

    private static Error unusual() { return heaptest.VM.notSimulated("XML that is not in the form that Properties.storeToXML gives"); }

    static void read(InputStream source, Properties target) throws IOException {
        String text = new String(source.readAllBytes(), StandardCharsets.UTF_8);
        Matcher head = HEAD.matcher(text), entry = ENTRY.matcher(text);
        if (!head.lookingAt()) throw unusual();
        int at = head.end();
        for (; entry.find(at) && entry.start() == at; at = entry.end()) target.setProperty(unescaped(entry.group(1)), unescaped(Objects.toString(entry.group(2), "")));
        if (!text.substring(at).trim().equals("</properties>")) throw unusual();
        source.close();
    }
}
