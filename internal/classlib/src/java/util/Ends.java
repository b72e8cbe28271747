package java.util;

/** Reads and removes what an iteration meets first. */
final class Ends {
    private Ends() {}

    static <E> E take(Iterator<E> it) {
        E first = it.next();
        it.remove();
        return first;
    }

    /** A snapshot of a map's first entry, or null. */
    static <K, V> Map.Entry<K, V> entry(Map<K, V> map, boolean removing) {
        Iterator<Map.Entry<K, V>> it = map.entrySet().iterator();
        if (!it.hasNext()) return null;
        Map.Entry<K, V> first = new NullableKeyValueHolder<K, V>(it.next());
        if (removing) it.remove();
        return first;
    }

    private static final class NullableKeyValueHolder<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        NullableKeyValueHolder(Map.Entry<K, V> entry) { super(entry); }

        public V setValue(V value) { throw new UnsupportedOperationException("not supported"); }
    }

    /** The index of a list's first element. */
    static int first(List<?> list) {
        if (list.isEmpty()) throw new NoSuchElementException();
        return 0;
    }

    /** The index of a list's last element. */
    static int last(List<?> list) {
        if (list.isEmpty()) throw new NoSuchElementException();
        return list.size() - 1;
    }
}
