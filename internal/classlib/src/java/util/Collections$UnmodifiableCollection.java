package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

class Collections$UnmodifiableCollection<E> implements Collection<E>, Serializable {
    final Collection<E> c;

    Collections$UnmodifiableCollection(Collection<E> inner) { c = Objects.requireNonNull(inner); }

    public int size() { return c.size(); }
    public boolean isEmpty() { return c.isEmpty(); }
    public boolean contains(Object element) { return c.contains(element); }
    public Object[] toArray() { return c.toArray(); }
    public <T> T[] toArray(T[] target) { return c.toArray(target); }
    public <T> T[] toArray(IntFunction<T[]> maker) { return c.toArray(maker); }
    public boolean containsAll(Collection<?> others) { return c.containsAll(others); }
    public void forEach(Consumer<? super E> action) { c.forEach(action); }
    public String toString() { return c.toString(); }
    public Spliterator<E> spliterator() { return c.spliterator(); }
    public Stream<E> stream() { return c.stream(); }
    public Stream<E> parallelStream() { return c.parallelStream(); }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean addAll(Collection<? extends E> others) { throw new UnsupportedOperationException(); }
    public boolean remove(Object element) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> others) { throw new UnsupportedOperationException(); }
    public boolean retainAll(Collection<?> others) { throw new UnsupportedOperationException(); }
    public boolean removeIf(Predicate<? super E> unwanted) { throw new UnsupportedOperationException(); }
    public void clear() { throw new UnsupportedOperationException(); }

    public Iterator<E> iterator() { return guard(c.iterator()); }

    final Iterator<E> guard(Iterator<E> i) {
        return new Iterator<E>() {
            public boolean hasNext() { return i.hasNext(); }
            public E next() { return i.next(); }
            public void forEachRemaining(Consumer<? super E> action) { i.forEachRemaining(action); }
            public void remove() { throw new UnsupportedOperationException(); }
        };
    }
}
