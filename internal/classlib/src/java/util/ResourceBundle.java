package java.util;

/** Bundles that are classes of the program. There are no files of properties to find. */
public abstract class ResourceBundle {
    protected ResourceBundle parent;
    private Locale locale;

    public ResourceBundle() {}

    public static ResourceBundle getBundle(String name) { return getBundle(name, Locale.getDefault()); }

    public static ResourceBundle getBundle(String name, Locale locale) {
        ResourceBundle found = chain(name, locale);
        if (found == null || found.locale.equals(Locale.ROOT) && !locale.equals(Locale.ROOT)) found = chain(name, Locale.getDefault());
        if (found == null) throw heaptest.VM.notSimulated("the resource bundle " + name + ", which is no class of the program");
        return found;
    }

    private static ResourceBundle chain(String name, Locale locale) {
        ResourceBundle found = null;
        for (Locale each : new LinkedHashSet<>(List.of(Locale.ROOT, new Locale(locale.getLanguage()), locale))) {
            Class<?> type = heaptest.Reflection.findClass(each.equals(Locale.ROOT) ? name : name + "_" + each, true);
            if (type == null) continue;
            try {
                java.lang.reflect.Constructor<?> constructor = type.getConstructor();
                constructor.setAccessible(true);
                ResourceBundle bundle = (ResourceBundle) constructor.newInstance();
                bundle.parent = found;
                bundle.locale = each;
                found = bundle;
            } catch (ReflectiveOperationException e) {
                throw heaptest.VM.notSimulated("a resource bundle that cannot be made");
            }
        }
        return found;
    }

    protected abstract Object handleGetObject(String key);
    public abstract Enumeration<String> getKeys();

    public final Object getObject(String key) {
        Object value = handleGetObject(key);
        if (value != null) return value;
        if (parent != null) return parent.getObject(key);
        throw new MissingResourceException("Can't find resource for bundle " + getClass().getName() + ", key " + key, getClass().getName(), key);
    }

    public final String getString(String key) { return (String) getObject(key); }
    public final String[] getStringArray(String key) { return (String[]) getObject(key); }
    public Locale getLocale() { return locale; }
    protected void setParent(ResourceBundle parent) { this.parent = parent; }
    public boolean containsKey(String key) { return keySet().contains(key); }

    public Set<String> keySet() {
        Set<String> keys = new HashSet<>();
        for (ResourceBundle each = this; each != null; each = each.parent) keys.addAll(Collections.list(each.getKeys()));
        return keys;
    }
}
