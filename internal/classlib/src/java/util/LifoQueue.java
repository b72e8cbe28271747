package java.util;

final class LifoQueue<E> extends AbstractQueue<E> {
    private final Deque<E> stack;

    LifoQueue(Deque<E> stack) { this.stack = stack; }

    public boolean offer(E element) { return stack.offerFirst(element); }
    public E poll() { return stack.pollFirst(); }
    public E peek() { return stack.peekFirst(); }
    public int size() { return stack.size(); }
    public Iterator<E> iterator() { return stack.iterator(); }
}
