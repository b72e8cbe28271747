package java.util;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The format that Properties loads and stores. */
final class PropertiesText {
    private static final Pattern ENTRY = Pattern.compile("((?:\\\\.|[^\\\\=:\\s])*)\\s*[=:]?\\s*(.*)");
    private static final Pattern CONTINUED = Pattern.compile("(?<!\\\\)(\\\\\\\\)*\\\\$");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");

    private PropertiesText() {}

    static void read(BufferedReader source, Properties target) throws IOException {
        for (String line; (line = source.readLine()) != null; ) {
            line = line.stripLeading();
            if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) continue;
            while (CONTINUED.matcher(line).find()) line = line.substring(0, line.length() - 1) + Objects.toString(source.readLine(), "").stripLeading();
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches()) target.put(unescaped(entry.group(1)), unescaped(entry.group(2)));
        }
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text).replaceAll(found -> {
            String code = found.group(1);
            int control = "tnrf".indexOf(code);
            char meant = code.length() > 1 ? (char) Integer.parseInt(code.substring(1), 16) : control < 0 ? code.charAt(0) : "\t\n\r\f".charAt(control);
            return Matcher.quoteReplacement(String.valueOf(meant));
        });
    }

    static void write(Properties source, Writer target, String comment, boolean ascii) throws IOException {
        BufferedWriter out = target instanceof BufferedWriter buffered ? buffered : new BufferedWriter(target);
        if (comment != null) out.write("#" + escaped(comment.replaceAll("\r\n?", "\n").replaceAll("\n(?![#!])", "\n#"), "", 0, 0xff) + "\n");
        out.write("#" + new Date() + "\n");
        synchronized (source) {
            //#if Library.StoresInOrder
            Map<Object, Object> entries = new TreeMap<Object, Object>(source);
            //#else
            Map<Object, Object> entries = source;
            //#endif
            for (Map.Entry<Object, Object> entry : entries.entrySet()) {
                int least = ascii ? ' ' : 0, most = ascii ? '~' : Character.MAX_VALUE;
                String value = escaped((String) entry.getValue(), "\t\n\r\f\\=:#!", least, most);
                out.write(escaped((String) entry.getKey(), "\t\n\r\f\\=:#! ", least, most) + (value.startsWith(" ") ? "=\\" : "=") + value + "\n");
            }
        }
        out.flush();
    }

    private static String escaped(String text, String special, int least, int most) {
        StringBuilder out = new StringBuilder(2 * text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int at = special.indexOf(c);
            if (at >= 0) out.append('\\').append(at < 4 ? "tnrf".charAt(at) : c);
            else if (c < least || c > most) out.append(String.format("\\u%04X", (int) c));
            else out.append(c);
        }
        return out.toString();
    }
}
