package java.util.concurrent;

import java.util.Collection;
import java.util.LinkedList;
import java.util.Queue;

public class ConcurrentLinkedQueue<E> extends GuardedQueue<E> implements Queue<E> {
    public ConcurrentLinkedQueue() { super(new LinkedList<E>()); }
    public ConcurrentLinkedQueue(Collection<? extends E> source) { super(new LinkedList<E>(source)); }
}
