package java.util;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The format that Properties loads. */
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
}
