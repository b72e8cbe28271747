package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Iteration is the caller's to guard. */
class Collections$SynchronizedCollection<E> implements Collection<E>, Serializable {
    final Collection<E> c;
    final Object mutex;

    /** A view that is given no lock is its own. */
    Collections$SynchronizedCollection(Collection<E> inner, Object mutex) {
        c = Objects.requireNonNull(inner);
        this.mutex = mutex == null ? this : mutex;
    }

    public Iterator<E> iterator() { return c.iterator(); }
    public Spliterator<E> spliterator() { return c.spliterator(); }
    public Stream<E> stream() { return c.stream(); }
    public Stream<E> parallelStream() { return c.parallelStream(); }
    public int size() { synchronized (mutex) { return c.size(); } }
    public boolean isEmpty() { synchronized (mutex) { return c.isEmpty(); } }
    public boolean contains(Object element) { synchronized (mutex) { return c.contains(element); } }
    public Object[] toArray() { synchronized (mutex) { return c.toArray(); } }
    public <T> T[] toArray(T[] target) { synchronized (mutex) { return c.toArray(target); } }
    public <T> T[] toArray(IntFunction<T[]> maker) { synchronized (mutex) { return c.toArray(maker); } }
    public boolean containsAll(Collection<?> others) { synchronized (mutex) { return c.containsAll(others); } }
    public void forEach(Consumer<? super E> action) { synchronized (mutex) { c.forEach(action); } }
    public String toString() { synchronized (mutex) { return c.toString(); } }
    public boolean add(E element) { synchronized (mutex) { return c.add(element); } }
    public boolean addAll(Collection<? extends E> others) { synchronized (mutex) { return c.addAll(others); } }
    public boolean remove(Object element) { synchronized (mutex) { return c.remove(element); } }
    public boolean removeAll(Collection<?> others) { synchronized (mutex) { return c.removeAll(others); } }
    public boolean retainAll(Collection<?> others) { synchronized (mutex) { return c.retainAll(others); } }
    public boolean removeIf(Predicate<? super E> unwanted) { synchronized (mutex) { return c.removeIf(unwanted); } }
    public void clear() { synchronized (mutex) { c.clear(); } }
}
