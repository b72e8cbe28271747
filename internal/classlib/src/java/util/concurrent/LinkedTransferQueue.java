package java.util.concurrent;

import heaptest.Deadline;
import java.util.Collection;
import java.util.LinkedList;

/** An unbounded queue whose giver can wait until its element has left. */
public class LinkedTransferQueue<E> extends WaitingQueue<E> implements TransferQueue<E> {
    public LinkedTransferQueue() { super(new LinkedList<E>(), Integer.MAX_VALUE); }

    public LinkedTransferQueue(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    void wake() { store.notifyAll(); }

    public int remainingCapacity() { return Integer.MAX_VALUE; }
    public int getWaitingConsumerCount() { synchronized (store) { return Math.max(0, takers - store.size()); } }
    public boolean hasWaitingConsumer() { return getWaitingConsumerCount() > 0; }
    public boolean tryTransfer(E element) { synchronized (store) { return hasWaitingConsumer() && offer(element); } }
    public boolean tryTransfer(E element, long timeout, TimeUnit unit) throws InterruptedException { return transferBefore(element, Deadline.after(timeout, unit)); }
    public void transfer(E element) throws InterruptedException { transferBefore(element, Deadline.NEVER); }

    private boolean transferBefore(E element, long deadline) throws InterruptedException {
        synchronized (store) {
            if (tryTransfer(element)) return true;
            offer(element);
            givers++;
            try {
                while (holds(element)) if (!Deadline.await(store, deadline)) return false;
                return true;
            } finally {
                givers--;
                if (holds(element)) ((LinkedList<E>) store).removeLastOccurrence(element);
            }
        }
    }

    private boolean holds(E element) {
        for (E queued : store) if (queued == element) return true;
        return false;
    }

    // It is never full, so these neither wait nor throw InterruptedException.
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
}
