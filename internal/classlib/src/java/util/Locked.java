package java.util;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The synchronized views. Iteration is the caller's to guard. */
class Locked<E> implements Collection<E> {
    final Collection<E> inner;
    final Object lock;

    /** A view that is given no lock is its own. */
    Locked(Collection<E> inner, Object lock) {
        this.inner = Objects.<Collection<E>>requireNonNull(inner);
        this.lock = lock == null ? this : lock;
    }

    public Iterator<E> iterator() { return inner.iterator(); }
    public int size() { synchronized (lock) { return inner.size(); } }
    public boolean isEmpty() { synchronized (lock) { return inner.isEmpty(); } }
    public boolean contains(Object element) { synchronized (lock) { return inner.contains(element); } }
    public Object[] toArray() { synchronized (lock) { return inner.toArray(); } }
    public <T> T[] toArray(T[] target) { synchronized (lock) { return inner.toArray(target); } }
    public boolean add(E element) { synchronized (lock) { return inner.add(element); } }
    public boolean remove(Object element) { synchronized (lock) { return inner.remove(element); } }
    public boolean containsAll(Collection<?> others) { synchronized (lock) { return inner.containsAll(others); } }
    public boolean addAll(Collection<? extends E> others) { synchronized (lock) { return inner.addAll(others); } }
    public boolean removeAll(Collection<?> others) { synchronized (lock) { return inner.removeAll(others); } }
    public boolean retainAll(Collection<?> others) { synchronized (lock) { return inner.retainAll(others); } }
    public boolean removeIf(Predicate<? super E> unwanted) { synchronized (lock) { return inner.removeIf(unwanted); } }
    public void forEach(Consumer<? super E> action) { synchronized (lock) { inner.forEach(action); } }
    public void clear() { synchronized (lock) { inner.clear(); } }
    public String toString() { synchronized (lock) { return inner.toString(); } }

    static final class AsSet<E> extends Locked<E> implements Set<E> {
        AsSet(Set<E> inner, Object lock) { super(inner, lock); }

        public boolean equals(Object other) { synchronized (lock) { return inner.equals(other); } }
        public int hashCode() { synchronized (lock) { return inner.hashCode(); } }
    }

    static final class AsList<E> extends Locked<E> implements List<E> {
        private final List<E> list;

        AsList(List<E> list, Object lock) {
            super(list, lock);
            this.list = list;
        }

        public ListIterator<E> listIterator() { return list.listIterator(); }
        public ListIterator<E> listIterator(int index) { return list.listIterator(index); }
        public List<E> subList(int from, int to) { synchronized (lock) { return new AsList<E>(list.subList(from, to), lock); } }
        public boolean equals(Object other) { synchronized (lock) { return list.equals(other); } }
        public int hashCode() { synchronized (lock) { return list.hashCode(); } }
        public E get(int index) { synchronized (lock) { return list.get(index); } }
        public E set(int index, E element) { synchronized (lock) { return list.set(index, element); } }
        public void add(int index, E element) { synchronized (lock) { list.add(index, element); } }
        public E remove(int index) { synchronized (lock) { return list.remove(index); } }
        public boolean addAll(int index, Collection<? extends E> others) { synchronized (lock) { return list.addAll(index, others); } }
        public int indexOf(Object element) { synchronized (lock) { return list.indexOf(element); } }
        public int lastIndexOf(Object element) { synchronized (lock) { return list.lastIndexOf(element); } }
        public void replaceAll(UnaryOperator<E> change) { synchronized (lock) { list.replaceAll(change); } }
        public void sort(Comparator<? super E> order) { synchronized (lock) { list.sort(order); } }
    }
}
