package java.util.concurrent;

import java.util.Collection;
import java.util.LinkedList;

public class LinkedBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E> {
    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    public LinkedBlockingQueue(int capacity) { super(new LinkedList<E>(), capacity); }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }
}
