package java.util.concurrent;

import java.util.Collection;
import java.util.Iterator;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

public class ArrayBlockingQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {
    private final Object[] items;
    private final ReentrantLock lock;
    private final Condition notEmpty, notFull;
    private int takeIndex, putIndex, count;
    //#if Library.QueueTracksIterators
    /** Null until there has been an iterator. */
    private ArrayBlockingQueue$Itr.Changes itrs;
    //#endif

    public ArrayBlockingQueue(int capacity) { this(capacity, false); }

    public ArrayBlockingQueue(int capacity, boolean fair) {
        items = new Object[positive(capacity)];
        lock = new ReentrantLock(fair);
        notEmpty = lock.newCondition();
        notFull = lock.newCondition();
    }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> source) {
        this(capacity, fair);
        for (E element : source) if (!offer(element)) throw new IllegalArgumentException();
    }

    ReentrantLock lock() { return lock; }
    Condition notEmpty() { return notEmpty; }
    Condition notFull() { return notFull; }
    E first() { return (E) items[takeIndex]; }
    public int size() { return count; }
    public int remainingCapacity() { return items.length - count; }
    private int slot(int index) { return (int) (((long) takeIndex + index) % items.length); }

    private boolean giveQuietly(E element) {
        if (element == null || !lock.takeIfQuiet(notEmpty, null)) return false;
        boolean given = insert(element, false);
        lock.leaveQuietly(null);
        return given;
    }

    private E takeQuietly() {
        if (!lock.takeIfQuiet(notFull, null)) return null;
        E element = extract(false);
        lock.leaveQuietly(null);
        return element;
    }

    public boolean offer(E element) { return giveQuietly(element) || super.offer(element); }

    public void put(E element) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        if (!giveQuietly(element)) super.put(element);
    }

    public E take() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        E element = takeQuietly();
        return element != null ? element : super.take();
    }

    boolean insert(E element, boolean atFront) {
        if (count == items.length) return false;
        items[putIndex] = element;
        if (++putIndex == items.length) putIndex = 0;
        count++;
        return true;
    }

    E extract(boolean atBack) {
        if (count == 0) return null;
        E element = (E) items[takeIndex];
        items[takeIndex] = null;
        if (++takeIndex == items.length) takeIndex = 0;
        count--;
        //#if Library.QueueTracksIterators
        if (itrs != null) itrs.taken++;
        //#endif
        return element;
    }

    Object[] contents() {
        Object[] all = new Object[count];
        for (int i = 0; i < count; i++) all[i] = items[slot(i)];
        return all;
    }

    boolean delete(Object element, boolean byIdentity) {
        int index = 0;
        while (index < count && !same(element, items[slot(index)], byIdentity)) index++;
        return index < count && removeAt(index);
    }

    final E itemAt(int index) { return (E) items[slot(index)]; }

    final boolean removeAt(int index) {
        //#if Library.QueueTracksIterators
        if (itrs != null && index > 0) itrs.removedWithin(index);
        //#endif
        for (; index > 0; index--) items[slot(index)] = items[slot(index - 1)];
        return extract(false) != null;
    }

    //#if Library.QueueTracksIterators
    public Iterator<E> iterator() { return new ArrayBlockingQueue$Itr<E>(this, itrs != null ? itrs : (itrs = new ArrayBlockingQueue$Itr.Changes())); }
    //#else
    /** It passes over what has left the queue since it started, but for the element that it has promised. */
    public Iterator<E> iterator() {
        return new NodeWalk<int[], E>() {
            private final Object[] all = toArray();
            /** How many of those before the one in hand have left. */
            private int gone;

            int[] after(int[] at) {
                int index = at == null ? 0 : at[0] + 1;
                return index == all.length ? null : new int[] {index};
            }

            E itemOf(int[] at) {
                for (int i = Math.min(at[0] - gone, count - 1); i >= 0; i--) {
                    if (items[slot(i)] != all[at[0]]) continue;
                    gone = at[0] - i;
                    return (E) all[at[0]];
                }
                return null;
            }

            void unlink(int[] at) { ArrayBlockingQueue.this.remove(all[at[0]], true); }
        }.advance();
    }
    //#endif

    // Declared again, so that a stack trace can tell the queues apart.
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }
    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException { return super.offer(element, timeout, unit); }
}
