package java.util;

/** The views that check the class of what is put into them. */
class Checked<E> extends AbstractCollection<E> {
    final Collection<E> inner;
    private final Class<E> type;

    Checked(Collection<E> inner, Class<E> type) {
        this.inner = inner;
        this.type = type;
    }

    private static <T> T require(Class<?> type, T value, String role, String container) {
        if (value == null || type.isInstance(value)) return value;
        throw new ClassCastException("Attempt to insert " + value.getClass() + " " + role + " into " + container + " with " + role + " type " + type);
    }

    public int size() { return inner.size(); }
    public boolean contains(Object element) { return inner.contains(element); }
    public Iterator<E> iterator() { return inner.iterator(); }
    public boolean add(E element) { return inner.add(require(type, element, "element", "collection")); }

    static final class AsSet<E> extends Checked<E> implements Set<E> {
        AsSet(Set<E> inner, Class<E> type) { super(inner, type); }

        public boolean equals(Object other) { return inner.equals(other); }
        public int hashCode() { return inner.hashCode(); }
    }

    static <E> List<E> list(List<E> list, Class<E> type) {
        return new AbstractList<E>() {
            public int size() { return list.size(); }
            public Iterator<E> iterator() { return list.iterator(); }
            public E get(int index) { return list.get(index); }
            public E remove(int index) { return list.remove(index); }
            public E set(int index, E element) { return list.set(index, require(type, element, "element", "collection")); }
            public void add(int index, E element) { list.add(index, require(type, element, "element", "collection")); }
        };
    }

    static <K, V> Map<K, V> map(Map<K, V> map, Class<K> keyType, Class<V> valueType) {
        return new AbstractMap<K, V>() {
            public Set<Map.Entry<K, V>> entrySet() { return map.entrySet(); }
            public boolean containsKey(Object key) { return map.containsKey(key); }
            public V get(Object key) { return map.get(key); }
            public V remove(Object key) { return map.remove(key); }
            public V put(K key, V value) { return map.put(require(keyType, key, "key", "map"), require(valueType, value, "value", "map")); }
        };
    }
}
