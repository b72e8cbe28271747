package java.util;

import heaptest.MapEntries;
import heaptest.Pair;
import java.util.function.Predicate;

/** The unmodifiable views. */
class ReadOnly<E> extends AbstractCollection<E> {
    final Collection<E> inner;

    ReadOnly(Collection<E> inner) { this.inner = Objects.<Collection<E>>requireNonNull(inner); }

    private static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

    public int size() { return inner.size(); }
    public boolean contains(Object element) { return inner.contains(element); }
    public Iterator<E> iterator() { return new Cursor<E>(inner.iterator()); }
    public boolean remove(Object element) { throw refusal(); }
    public boolean addAll(Collection<? extends E> others) { throw refusal(); }
    public boolean removeIf(Predicate<? super E> unwanted) { throw refusal(); }

    private static final class Cursor<E> implements ListIterator<E> {
        private final Iterator<E> inner;

        Cursor(Iterator<E> inner) { this.inner = inner; }

        public boolean hasNext() { return inner.hasNext(); }
        public E next() { return inner.next(); }
        public boolean hasPrevious() { return ((ListIterator<E>) inner).hasPrevious(); }
        public E previous() { return ((ListIterator<E>) inner).previous(); }
        public int nextIndex() { return ((ListIterator<E>) inner).nextIndex(); }
        public int previousIndex() { return nextIndex() - 1; }
        public void remove() { throw refusal(); }
        public void set(E element) { throw refusal(); }
        public void add(E element) { throw refusal(); }
    }

    static final class AsSet<E> extends ReadOnly<E> implements Set<E> {
        AsSet(Set<E> inner) { super(inner); }

        public boolean equals(Object other) { return inner.equals(other); }
        public int hashCode() { return inner.hashCode(); }
    }

    static final class AsList<E> extends ReadOnly<E> implements List<E> {
        private final List<E> list;

        AsList(List<E> list) {
            super(list);
            this.list = list;
        }

        public boolean equals(Object other) { return list.equals(other); }
        public int hashCode() { return list.hashCode(); }
        public E get(int index) { return list.get(index); }
        public int indexOf(Object element) { return list.indexOf(element); }
        public int lastIndexOf(Object element) { return list.lastIndexOf(element); }
        public ListIterator<E> listIterator() { return listIterator(0); }
        public ListIterator<E> listIterator(int index) { return new Cursor<E>(list.listIterator(index)); }
        public List<E> subList(int from, int to) { return new AsList<E>(list.subList(from, to)); }
        public E set(int index, E element) { throw refusal(); }
        public void add(int index, E element) { throw refusal(); }
        public E remove(int index) { throw refusal(); }
        public boolean addAll(int index, Collection<? extends E> others) { throw refusal(); }
        public void sort(Comparator<? super E> order) { throw refusal(); }
    }

    static final class AsMap<K, V> extends AbstractMap<K, V> {
        private final Map<K, V> map;

        AsMap(Map<K, V> map) { this.map = Objects.<Map<K, V>>requireNonNull(map); }

        public int size() { return map.size(); }
        public boolean containsKey(Object key) { return map.containsKey(key); }
        public V get(Object key) { return map.get(key); }
        public Set<Map.Entry<K, V>> entrySet() { return new MapEntries<K, V>(this); }
        public V remove(Object key) { throw refusal(); }
        public void clear() { throw refusal(); }

        public <T> Iterator<T> viewIterator(int part) {
            Iterator<Map.Entry<K, V>> entries = map.entrySet().iterator();
            return new Iterator<T>() {
                public boolean hasNext() { return entries.hasNext(); }
                public void remove() { throw refusal(); }

                public T next() {
                    Map.Entry<K, V> entry = entries.next();
                    return (T) (part == ENTRIES ? new AbstractMap.SimpleImmutableEntry<K, V>(entry) : Pair.part(entry, part));
                }
            };
        }
    }
}
