package java.util;

import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

public class Properties extends Hashtable<Object, Object> {
    protected Properties defaults;

    public Properties() { this((Properties) null); }

    //#if !Library.ConcurrentProperties
    public Properties(Properties defaults) { this.defaults = defaults; }
    public Properties(int capacity) { super(capacity); }
    //#else
    /** The entries are here instead, which shows in their order. */
    private ConcurrentHashMap<Object, Object> map;

    public Properties(Properties defaults) {
        this(8);
        this.defaults = defaults;
    }

    public Properties(int capacity) {
        super((Void) null);
        map = new ConcurrentHashMap<Object, Object>(capacity);
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public boolean contains(Object value) { return map.contains(value); }
    public Object get(Object key) { return map.get(key); }
    public boolean containsValue(Object value) { return map.containsValue(value); }
    public Object getOrDefault(Object key, Object fallback) { return map.getOrDefault(key, fallback); }
    public synchronized Object put(Object key, Object value) { return map.put(key, value); }
    public synchronized Object remove(Object key) { return map.remove(key); }
    public synchronized void clear() { map.clear(); }
    public void forEach(BiConsumer<? super Object, ? super Object> action) { map.forEach(action); }
    public Enumeration<Object> keys() { return map.keys(); }
    public Enumeration<Object> elements() { return map.elements(); }
    public Set<Object> keySet() { return new Collections$SynchronizedSet<Object>(map.keySet(), this); }
    public Collection<Object> values() { return new Collections$SynchronizedCollection<Object>(map.values(), this); }
    public Set<Map.Entry<Object, Object>> entrySet() { return new Collections$SynchronizedSet<Map.Entry<Object, Object>>(new EntrySet(map), this); }

    /** A ConcurrentHashMap's own would take additions. */
    private static final class EntrySet extends heaptest.MapEntries<Object, Object> {
        private final ConcurrentHashMap<Object, Object> entries;

        EntrySet(ConcurrentHashMap<Object, Object> entries) { this.entries = entries; }

        protected Map<Object, Object> map() { return entries; }
        public Iterator<Map.Entry<Object, Object>> iterator() { return entries.entrySet().iterator(); }
        public boolean addAll(Collection<? extends Map.Entry<Object, Object>> more) { throw new UnsupportedOperationException(); }
    }

    public Object clone() {
        Properties copy = (Properties) super.clone();
        copy.map = new ConcurrentHashMap<Object, Object>(map);
        return copy;
    }
    //#endif

    public Object setProperty(String key, String value) { return put(key, value); }
    public String getProperty(String key) { return getProperty(key, null); }
    public Enumeration<?> propertyNames() { return gather(new Hashtable<String, Object>()).keys(); }

    private Hashtable<String, Object> gather(Hashtable<String, Object> all) {
        if (defaults != null) defaults.gather(all);
        for (Map.Entry<Object, Object> entry : entrySet()) all.put((String) entry.getKey(), entry.getValue());
        return all;
    }

    public String getProperty(String key, String fallback) {
        if (get(key) instanceof String value) return value;
        return defaults == null ? fallback : defaults.getProperty(key, fallback);
    }

    public Set<String> stringPropertyNames() {
        //#if Library.ConcurrentProperties
        Map<String, Object> names = new HashMap<String, Object>();
        //#else
        Map<String, Object> names = new Hashtable<String, Object>();
        //#endif
        if (defaults != null) for (String name : defaults.stringPropertyNames()) names.put(name, name);
        for (Object key : keySet()) if (key instanceof String name && get(key) instanceof String) names.put(name, name);
        //#if Library.ConcurrentProperties
        return Collections.unmodifiableSet(names.keySet());
        //#else
        return names.keySet();
        //#endif
    }

    public void load(java.io.Reader source) throws java.io.IOException { PropertiesText.read(new java.io.BufferedReader(source), this); }
    public void load(java.io.InputStream source) throws java.io.IOException { load(new java.io.InputStreamReader(source, "ISO-8859-1")); }
    public void store(java.io.Writer target, String comment) throws java.io.IOException { PropertiesText.write(this, target, comment, false); }
    public void store(java.io.OutputStream target, String comment) throws java.io.IOException { PropertiesText.write(this, new java.io.OutputStreamWriter(target, "ISO-8859-1"), comment, true); }
    public void loadFromXML(java.io.InputStream source) throws java.io.IOException { PropertiesXml.read(source, this); }
    public void storeToXML(java.io.OutputStream target, String comment) throws java.io.IOException { storeToXML(target, comment, "UTF-8"); }
    public void storeToXML(java.io.OutputStream target, String comment, String charset) throws java.io.IOException { PropertiesXml.write(this, target, comment, charset); }

    public void list(java.io.PrintStream out) { out.print(listing()); }

    public void list(java.io.PrintWriter out) { out.print(listing()); }

    private String listing() {
        Map<String, String> all = new HashMap<>();
        for (String key : stringPropertyNames()) all.put(key, getProperty(key));
        StringBuilder text = new StringBuilder("-- listing properties --\n");
        all.forEach((key, value) -> text.append(key).append('=').append(value.length() > 40 ? value.substring(0, 37) + "..." : value).append('\n'));
        return text.toString();
    }
}
