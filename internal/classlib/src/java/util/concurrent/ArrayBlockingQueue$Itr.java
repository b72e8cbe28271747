package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;

/** It follows places, which count from the first element that the queue held when it was first iterated. It holds the next element. */
final class ArrayBlockingQueue$Itr<E> implements Iterator<E> {
    private static final long NONE = -1;

    /** One in a chain that only the iterators that have yet to read it keep alive. */
    static final class Removal {
        long place;
        Removal next;
    }

    static final class Changes {
        /** The place of the head. */
        long taken;
        Removal latest = new Removal();

        void removedWithin(int index) {
            latest.next = new Removal();
            latest = latest.next;
            latest.place = taken-- + index; // the queue goes on to drop its head
        }
    }

    private final ArrayBlockingQueue<E> this$0;
    private final Changes changes;
    private Removal seen;
    private long cursor, nextIndex = NONE, lastRet = NONE;
    private E nextItem;
    private boolean mayRemove;

    ArrayBlockingQueue$Itr(ArrayBlockingQueue<E> queue, Changes changes) {
        this$0 = queue;
        this.changes = changes;
        seen = changes.latest;
        step(false);
    }

    private static long after(long place, long removed) { return place == removed ? NONE : place > removed ? place - 1 : place; }

    private void step(boolean removing) {
        this$0.lock().lock();
        try {
            for (; seen.next != null; seen = seen.next) {
                lastRet = after(lastRet, seen.next.place);
                nextIndex = after(nextIndex, seen.next.place);
                if (cursor > seen.next.place) cursor--;
            }
            if (removing) {
                if (lastRet >= changes.taken && this$0.removeAt((int) (lastRet - changes.taken))) this$0.notFull().signal();
                return;
            }
            lastRet = nextIndex;
            nextIndex = Math.max(cursor, changes.taken);
            cursor = nextIndex + 1;
            nextItem = nextIndex - changes.taken < this$0.size() ? this$0.itemAt((int) (nextIndex - changes.taken)) : null;
        } finally {
            this$0.lock().unlock();
        }
    }

    public boolean hasNext() { return nextItem != null; }

    public E next() {
        E item = nextItem;
        if (item == null) throw new NoSuchElementException();
        step(false);
        mayRemove = true;
        return item;
    }

    public void remove() {
        if (!mayRemove) throw new IllegalStateException();
        mayRemove = false;
        step(true);
    }
}
