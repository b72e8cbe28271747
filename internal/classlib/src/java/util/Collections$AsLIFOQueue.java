package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

final class Collections$AsLIFOQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Deque<E> q;

    Collections$AsLIFOQueue(Deque<E> stack) { q = Objects.requireNonNull(stack); }

    public boolean add(E element) {
        q.addFirst(element);
        return true;
    }

    public boolean offer(E element) { return q.offerFirst(element); }
    public E poll() { return q.pollFirst(); }
    public E peek() { return q.peekFirst(); }
    public E remove() { return q.removeFirst(); }
    public E element() { return q.getFirst(); }
    public int size() { return q.size(); }
    public boolean isEmpty() { return q.isEmpty(); }
    public boolean contains(Object element) { return q.contains(element); }
    public Object[] toArray() { return q.toArray(); }
    public <T> T[] toArray(T[] target) { return q.toArray(target); }
    public <T> T[] toArray(IntFunction<T[]> maker) { return q.toArray(maker); }
    public boolean containsAll(Collection<?> others) { return q.containsAll(others); }
    public void forEach(Consumer<? super E> action) { q.forEach(action); }
    public String toString() { return q.toString(); }
    public Spliterator<E> spliterator() { return q.spliterator(); }
    public Stream<E> stream() { return q.stream(); }
    public Stream<E> parallelStream() { return q.parallelStream(); }
    public boolean remove(Object element) { return q.remove(element); }
    public boolean removeAll(Collection<?> others) { return q.removeAll(others); }
    public boolean retainAll(Collection<?> others) { return q.retainAll(others); }
    public boolean removeIf(Predicate<? super E> unwanted) { return q.removeIf(unwanted); }
    public void clear() { q.clear(); }
    public Iterator<E> iterator() { return q.iterator(); }
}
