package heaptest;

import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;

/** The many names that a deque gives to six operations. */
public interface DequeMethods<E> extends Deque<E> {
    default boolean offer(E element) { return offerLast(element); }
    default void push(E element) { addFirst(element); }
    default E poll() { return pollFirst(); }
    default E peek() { return peekFirst(); }
    default E remove() { return removeFirst(); }
    default E pop() { return removeFirst(); }
    default E element() { return getFirst(); }
    default boolean removeFirstOccurrence(Object element) { return remove(element); }
    default E removeFirst() { return occupied().pollFirst(); }
    default E removeLast() { return occupied().pollLast(); }
    default E getFirst() { return occupied().peekFirst(); }
    default E getLast() { return occupied().peekLast(); }

    default boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    default boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    default boolean removeLastOccurrence(Object element) {
        for (Iterator<E> it = descendingIterator(); it.hasNext(); ) {
            if (!Objects.equals(element, it.next())) continue;
            it.remove();
            return true;
        }
        return false;
    }

    private Deque<E> occupied() {
        if (isEmpty()) throw new NoSuchElementException();
        return this;
    }
}
