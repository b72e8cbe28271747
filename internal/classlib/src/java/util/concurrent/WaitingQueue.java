package java.util.concurrent;

import heaptest.Deadline;
import java.util.Collection;
import java.util.Queue;

/** The blocking half of the blocking queues. */
abstract class WaitingQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {
    private final int capacity;
    int takers, givers;

    WaitingQueue(Queue<E> store, int capacity) {
        super(store);
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
    }

    boolean hasRoom() { return store.size() < capacity; }

    /** When the first element may be taken, if waiting alone will bring that about. */
    long ripeAt() { return Deadline.NEVER; }

    /** Takers and givers wait on one monitor, so waking one thread is enough only while they are all of one kind. */
    void wake() {
        if (takers > 0 && givers > 0) store.notifyAll();
        else if (takers + givers > 0) store.notify();
    }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        synchronized (store) {
            if (!hasRoom()) return false;
            store.offer(element);
            wake();
            return true;
        }
    }

    public E poll() {
        synchronized (store) {
            E element = store.poll();
            if (element != null && givers > 0) wake();
            return element;
        }
    }

    public boolean remove(Object element) {
        synchronized (store) {
            store.notifyAll();
            return store.remove(element);
        }
    }

    boolean giveBefore(E element, long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        synchronized (store) {
            while (!offer(element)) {
                givers++;
                try {
                    if (!Deadline.await(store, deadline)) return false;
                } finally {
                    givers--;
                }
            }
            return true;
        }
    }

    private E takeBefore(long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        synchronized (store) {
            E element;
            while ((element = poll()) == null) {
                takers++;
                try {
                    long ripe = ripeAt();
                    if (!Deadline.await(store, Math.min(deadline, ripe)) && deadline <= ripe) break;
                } finally {
                    takers--;
                }
            }
            return element;
        }
    }

    public void put(E element) throws InterruptedException { giveBefore(element, Deadline.NEVER); }
    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException { return giveBefore(element, Deadline.after(timeout, unit)); }
    public E take() throws InterruptedException { return takeBefore(Deadline.NEVER); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return takeBefore(Deadline.after(timeout, unit)); }
    public int remainingCapacity() { return capacity - size(); }
    public int drainTo(Collection<? super E> target) { return drainTo(target, Integer.MAX_VALUE); }

    public int drainTo(Collection<? super E> target, int most) {
        synchronized (store) {
            int moved = 0;
            for (E element; moved < most && (element = poll()) != null; moved++) target.add(element);
            return moved;
        }
    }
}
