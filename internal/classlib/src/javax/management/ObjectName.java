package javax.management;

/** Only as the name of one of the JVM's beans. */
public class ObjectName {
    private final String text;

    protected ObjectName(String domain, String properties) { text = domain + ":" + properties; }

    public String getDomain() { return text.substring(0, text.indexOf(':')); }
    public String toString() { return text; }
    public boolean equals(Object other) { return other instanceof ObjectName name && text.equals(name.text); }
    public int hashCode() { return getCanonicalName().hashCode(); }

    private String[] properties() { return text.substring(text.indexOf(':') + 1).split(","); }

    public String getCanonicalName() {
        String[] properties = properties();
        java.util.Arrays.sort(properties);
        return getDomain() + ":" + String.join(",", properties);
    }

    public String getKeyProperty(String key) {
        for (String property : properties()) if (property.startsWith(key + "=")) return property.substring(key.length() + 1);
        return null;
    }
}
