package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

class Collections$SetFromMap<E> extends AbstractSet<E> implements Serializable {
    final Map<E, Boolean> m;
    private final Set<E> s;

    Collections$SetFromMap(Map<E, Boolean> map) {
        m = map;
        s = map.keySet();
    }

    public boolean add(E element) { return m.put(element, Boolean.TRUE) == null; }
    public boolean equals(Object other) { return other == this || s.equals(other); }
    public int size() { return s.size(); }
    public boolean isEmpty() { return s.isEmpty(); }
    public boolean contains(Object element) { return s.contains(element); }
    public Object[] toArray() { return s.toArray(); }
    public <T> T[] toArray(T[] target) { return s.toArray(target); }
    public boolean containsAll(Collection<?> others) { return s.containsAll(others); }
    public void forEach(Consumer<? super E> action) { s.forEach(action); }
    public String toString() { return s.toString(); }
    public Spliterator<E> spliterator() { return s.spliterator(); }
    public Stream<E> stream() { return s.stream(); }
    public Stream<E> parallelStream() { return s.parallelStream(); }
    public boolean remove(Object element) { return s.remove(element); }
    public boolean removeAll(Collection<?> others) { return s.removeAll(others); }
    public boolean retainAll(Collection<?> others) { return s.retainAll(others); }
    public boolean removeIf(Predicate<? super E> unwanted) { return s.removeIf(unwanted); }
    public void clear() { s.clear(); }
    public Iterator<E> iterator() { return s.iterator(); }
    public int hashCode() { return s.hashCode(); }
}
