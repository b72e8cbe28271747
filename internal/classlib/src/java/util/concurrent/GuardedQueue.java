package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Queue;

/** Makes a plain queue safe for threads. The plain queue is also the monitor. */
abstract class GuardedQueue<E> extends AbstractQueue<E> implements Serializable {
    final Queue<E> store;

    GuardedQueue(Queue<E> store) { this.store = store; }

    public int size() { synchronized (store) { return store.size(); } }
    public E peek() { synchronized (store) { return store.peek(); } }
    public E poll() { synchronized (store) { return store.poll(); } }
    public boolean offer(E element) { synchronized (store) { return store.offer(Objects.<E>requireNonNull(element)); } }
    public boolean remove(Object element) { synchronized (store) { return store.remove(element); } }
    public boolean contains(Object element) { synchronized (store) { return store.contains(element); } }
    public Object[] toArray() { synchronized (store) { return store.toArray(); } }

    /** Walks the elements that there were when it started. */
    public Iterator<E> iterator() {
        Object[] snapshot = toArray();
        return new Iterator<E>() {
            private int position;

            public boolean hasNext() { return position < snapshot.length; }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return (E) snapshot[position++];
            }

            public void remove() {
                if (position == 0) throw new IllegalStateException();
                GuardedQueue.this.remove(snapshot[position - 1]);
            }
        };
    }
}
