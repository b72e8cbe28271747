package java.util;

public abstract class ListResourceBundle extends ResourceBundle {
    private Map<String, Object> lookup;

    public ListResourceBundle() {}

    protected abstract Object[][] getContents();

    private Map<String, Object> lookup() {
        if (lookup != null) return lookup;
        Object[][] contents = getContents();
        lookup = HashMap.newHashMap(contents.length);
        for (Object[] pair : contents) lookup.put((String) pair[0], pair[1]);
        return lookup;
    }

    public final Object handleGetObject(String key) { return lookup().get(key); }

    public Enumeration<String> getKeys() {
        Set<String> keys = new LinkedHashSet<>(lookup().keySet());
        if (parent != null) keys.addAll(Collections.list(parent.getKeys()));
        return Collections.enumeration(keys);
    }
}
