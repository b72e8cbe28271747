package java.util.concurrent;

import heaptest.Deadline;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

//#if Library.DualNodes
//#rename Node DualNode
//#endif
/**
 * A list that holds either elements or takers, never both. A newcomer of the other kind is matched with the first.
 * Threads change only at a call or at the turn of a loop.
 */
public class LinkedTransferQueue<E> extends Drainable<E> implements TransferQueue<E> {
    /** It is unmatched while it has an item just if it is data. A cancelled taker has itself as its item. */
    static final class Node {
        boolean isData;
        Object item;
        Node next;
        Thread waiter;
    }

    static final long AT_ONCE = Long.MIN_VALUE, UNATTENDED = AT_ONCE + 1;

    private Node head, tail;
    /** How many more waiters may give up before the list is swept, so that a crowd leaves in linear time. */
    private int sweepVotes;

    public LinkedTransferQueue() {}
    public LinkedTransferQueue(Collection<? extends E> elements) { addAll(elements); }

    boolean lastComesFirst() { return false; }

    /** Gives an element, or with null takes one, and returns what the other side had; or its own argument if it met none. */
    final Object exchange(Object mine, long deadline) {
        boolean giving = mine != null, lifo = lastComesFirst();
        for (Node node = null; ; node = new Node()) {
            while (true) {
                if (head == null || head.isData == (head.item != null)) break;
                if ((head = head.next) == null) tail = null;
            }
            Node first = head;
            if (first != null && first.isData != giving) {
                Object theirs = first.item;
                first.item = mine;
                if ((head = first.next) == null) tail = null;
                first.next = first;
                LockSupport.unpark(first.waiter);
                return theirs;
            }
            if (deadline == AT_ONCE) return mine;
            if (node == null) continue;
            node.isData = giving;
            node.item = mine;
            if (first == null) head = tail = node;
            else if (!lifo) tail = tail.next = node;
            else (head = node).next = first;
            return deadline == UNATTENDED ? mine : awaitMatch(node, mine, deadline);
        }
    }

    private Object awaitMatch(Node node, Object mine, long deadline) {
        Thread me = node.waiter = Thread.currentThread();
        while (node.item == mine && !me.isInterrupted() && Deadline.park(this, deadline)) continue;
        Object theirs = node.item;
        node.item = node.isData ? null : node;
        node.waiter = null;
        if (theirs == mine && sweepVotes-- <= 0) sweep();
        return theirs;
    }

    /** Each turn of these loops tests what it relies on, since threads may change between a loop's condition and its body. */
    private void sweep() {
        sweepVotes = Integer.MAX_VALUE;
        while (true) {
            if (head == null || head.isData == (head.item != null)) break;
            if ((head = head.next) == null) tail = null;
        }
        int seen = 0;
        for (Node before = head; ; seen++) {
            Node node = before == null ? null : before.next;
            if (node == null || node == before) break;
            if (node.isData == (node.item != null) || before.isData != (before.item != null)) before = node;
            else if ((before.next = node.next) == null) tail = before;
        }
        sweepVotes = seen / 8;
    }

    final Object meet(Object mine, long deadline) throws InterruptedException {
        Object theirs = exchange(mine, deadline);
        if (theirs == mine) Deadline.checkInterrupt();
        return theirs;
    }

    private int count(boolean data) {
        int count = 0;
        for (Node node = head; node != null; node = node.next == node ? head : node.next) if (node.isData == data && node.item != null == data) count++;
        return count;
    }

    private boolean enqueue(E element) {
        exchange(Objects.requireNonNull(element), UNATTENDED);
        return true;
    }

    public boolean add(E element) { return enqueue(element); }
    public boolean offer(E element) { return enqueue(element); }

    public E peek() {
        Iterator<E> it = iterator();
        return it.hasNext() ? it.next() : null;
    }

    public E poll() { return (E) exchange(null, AT_ONCE); }
    public E take() throws InterruptedException { return (E) meet(null, Deadline.NEVER); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return (E) meet(null, Deadline.after(timeout, unit)); }
    public void transfer(E element) throws InterruptedException { meet(Objects.requireNonNull(element), Deadline.NEVER); }
    public boolean tryTransfer(E element) { return exchange(Objects.requireNonNull(element), AT_ONCE) == null; }
    public boolean tryTransfer(E element, long timeout, TimeUnit unit) throws InterruptedException { return meet(Objects.requireNonNull(element), Deadline.after(timeout, unit)) == null; }
    public int size() { return count(true); }
    public boolean isEmpty() { return head == null || !head.isData || head.item == null && size() == 0; }
    public int getWaitingConsumerCount() { return count(false); }
    public boolean hasWaitingConsumer() { return count(false) > 0; }
    public Iterator<E> iterator() { return new Itr().advance(); }

    // It is never full, so these neither wait nor throw InterruptedException.
    public void put(E element) { enqueue(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return enqueue(element); }
    public int remainingCapacity() { return Integer.MAX_VALUE; }

    /** A taker may get the element while it is being compared. */
    public boolean remove(Object wanted) {
        for (Node node = head; wanted != null && node != null; node = node.next == node ? head : node.next) {
            Object item = node.item;
            if (!node.isData || item == null || !wanted.equals(item) || node.item != item) continue;
            node.item = null;
            LockSupport.unpark(node.waiter);
            sweep();
            return true;
        }
        return false;
    }

    private final class Itr extends NodeWalk<Node, E> {
        private Object ancestor; // only takes its room

        Node after(Node node) { return node == null || node.next == node ? head : node.next; }
        E itemOf(Node node) { return node.isData ? (E) node.item : null; }

        void unlink(Node node) {
            node.item = null;
            LockSupport.unpark(node.waiter);
            sweep();
        }
    }
}
