package java.util;

import java.io.*;
import java.nio.charset.StandardCharsets;

public class PropertyResourceBundle extends ResourceBundle {
    private final Map<String, Object> lookup = new HashMap<>();

    public PropertyResourceBundle(InputStream in) throws IOException { this(new InputStreamReader(in, StandardCharsets.UTF_8)); }

    public PropertyResourceBundle(Reader in) throws IOException {
        Properties read = new Properties();
        read.load(in);
        read.forEach((key, value) -> lookup.put((String) key, value));
    }

    public Object handleGetObject(String key) { return lookup.get(Objects.requireNonNull(key)); }

    public Enumeration<String> getKeys() {
        Set<String> keys = new LinkedHashSet<>(lookup.keySet());
        if (parent != null) keys.addAll(Collections.list(parent.getKeys()));
        return Collections.enumeration(keys);
    }
}
