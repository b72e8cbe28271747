package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap, least first. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private Object[] queue;
    private int size;
    private int modCount;
    private final Comparator<? super E> comparator;

    public PriorityQueue() { this(11, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> comparator) { this(11, comparator); }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) throw new IllegalArgumentException();
        queue = new Object[capacity];
        this.comparator = comparator;
    }

    public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<? extends E>) source); }
    public PriorityQueue(SortedSet<? extends E> source) { this((Collection<? extends E>) source); }

    public PriorityQueue(Collection<? extends E> c) {
        if (c instanceof SortedSet) comparator = ((SortedSet<E>) c).comparator();
        else comparator = c instanceof PriorityQueue ? ((PriorityQueue<E>) c).comparator : null;
        queue = c.toArray();
        size = queue.length;
        if (c.getClass() != ArrayList.class && c.getClass() != PriorityQueue.class) queue = toArray();
        for (Object element : queue) Objects.requireNonNull(element);
        heapify();
    }

    private void heapify() {
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, queue[i]);
    }

    private void rise(int index, Object element) {
        while (index > 0 && Bisection.compare(comparator, element, queue[index - 1 >> 1]) < 0) {
            queue[index] = queue[index - 1 >> 1];
            index = index - 1 >> 1;
        }
        queue[index] = element;
    }

    private void sink(int index, Object element) {
        for (int child = 2 * index + 1; child < size; child = 2 * index + 1) {
            if (child + 1 < size && Bisection.compare(comparator, queue[child], queue[child + 1]) > 0) child++;
            if (Bisection.compare(comparator, element, queue[child]) <= 0) break;
            queue[index] = queue[child];
            index = child;
        }
        queue[index] = element;
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return comparator; }
    public E peek() { return size == 0 ? null : (E) queue[0]; }
    public boolean contains(Object element) { return Slots.indexOf(queue, 0, size, element) >= 0; }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == queue.length) queue = Arrays.copyOf(queue, size + (size < 64 ? size + 2 : size >> 1));
        //#if Library.QueueChecksFirst
        if (size == 0 && comparator == null) element = (E) (Comparable<?>) element; // even the first must be comparable
        //#endif
        modCount++;
        rise(size, element);
        size++;
        return true;
    }

    public E poll() {
        E least = peek();
        if (least != null) removeAt(0);
        return least;
    }

    public boolean remove(Object element) {
        int index = Slots.indexOf(queue, 0, size, element);
        if (index >= 0) removeAt(index);
        return index >= 0;
    }

    /** Fills a slot with the last element, and returns that if it has ended up before the slot. */
    private E removeAt(int index) {
        modCount++;
        Object last = queue[--size];
        queue[size] = null;
        if (index == size) return null;
        sink(index, last);
        if (queue[index] != last) return null;
        rise(index, last);
        return queue[index] == last ? null : (E) last;
    }

    public void clear() {
        modCount++;
        size = Slots.cut(queue, size, 0, size);
    }

    //#if Library.QueueBulkRemoval
    public boolean removeIf(Predicate<? super E> unwanted) {
        int before = size;
        size = Slots.<E>sift(queue, before, unwanted);
        if (size == before) return false;
        modCount++;
        heapify();
        return true;
    }
    //#endif

    public Object[] toArray() { return copyOut(queue, 0, size, new Object[size]); }
    public <T> T[] toArray(T[] target) { return copyOut(queue, 0, size, target); }
    public Iterator<E> iterator() { return new Itr(); }
    public final Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.NONNULL); }

    //#if Library.QueuesWalkInPlace
    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int version = modCount;
        for (int i = 0; i < size; i++) action.accept((E) queue[i]);
        if (version != modCount) throw new ConcurrentModificationException();
    }
    //#endif

    private final class Itr implements Iterator<E> {
        private int cursor, lastRet = -1, expectedModCount = modCount;
        /** Elements that a removal has moved behind the cursor, and the one of them that was visited last. */
        private ArrayDeque<E> forgetMeNot;
        private E lastRetElt;

        public boolean hasNext() { return cursor < size || forgetMeNot != null && !forgetMeNot.isEmpty(); }

        public E next() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (cursor < size) return (E) queue[lastRet = cursor++];
            if (!hasNext()) throw new NoSuchElementException();
            lastRet = -1;
            return lastRetElt = forgetMeNot.poll();
        }

        public void remove() {
            if (expectedModCount != modCount) throw new ConcurrentModificationException();
            if (lastRet >= 0) {
                E moved = removeAt(lastRet);
                if (moved != null && forgetMeNot == null) forgetMeNot = new ArrayDeque<E>();
                if (moved != null) forgetMeNot.add(moved);
                else cursor--;
            } else if (lastRetElt != null) {
                int index = 0;
                while (queue[index] != lastRetElt) index++;
                removeAt(index);
            } else {
                throw new IllegalStateException();
            }
            lastRet = -1;
            lastRetElt = null;
            expectedModCount = modCount;
        }
    }
}
