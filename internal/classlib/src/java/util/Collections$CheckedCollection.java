package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

class Collections$CheckedCollection<E> implements Collection<E>, Serializable {
    final Collection<E> c;
    final Class<E> type;
    private Object zeroLengthElementArray; // only takes its room

    Collections$CheckedCollection(Collection<E> inner, Class<E> type) {
        c = Objects.requireNonNull(inner, "c");
        this.type = Objects.requireNonNull(type, "type");
    }

    static <T> T require(Class<?> type, T value, String role, String container) {
        if (value == null || type.isInstance(value)) return value;
        throw new ClassCastException("Attempt to insert " + value.getClass() + " " + role + " into " + container + " with " + role + " type " + type);
    }

    final E checked(E element) { return require(type, element, "element", "collection"); }

    /** A copy, so that either all are added or none. */
    final Collection<E> allChecked(Collection<? extends E> others) {
        Object[] all = others.toArray();
        for (Object element : all) checked((E) element);
        return new Arrays$ArrayList<E>(all);
    }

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
    public boolean remove(Object element) { return c.remove(element); }
    public boolean removeAll(Collection<?> others) { return c.removeAll(others); }
    public boolean retainAll(Collection<?> others) { return c.retainAll(others); }
    public boolean removeIf(Predicate<? super E> unwanted) { return c.removeIf(unwanted); }
    public void clear() { c.clear(); }
    public boolean add(E element) { return c.add(checked(element)); }
    public boolean addAll(Collection<? extends E> others) { return c.addAll(allChecked(others)); }

    /** The inner iterator is hidden, since it may be a ListIterator. */
    public Iterator<E> iterator() {
        Iterator<E> it = c.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return it.hasNext(); }
            public E next() { return it.next(); }
            public void remove() { it.remove(); }
            public void forEachRemaining(Consumer<? super E> action) { it.forEachRemaining(action); }
        };
    }
}
