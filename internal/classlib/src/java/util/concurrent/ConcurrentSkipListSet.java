package java.util.concurrent;

import heaptest.SortedKeys;
import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedSet;

public class ConcurrentSkipListSet<E> extends SortedKeys<E> implements NavigableSet<E>, Serializable {
    public ConcurrentSkipListSet() { super(new ConcurrentSkipListMap<E, Object>()); }
    public ConcurrentSkipListSet(Comparator<? super E> order) { super(new ConcurrentSkipListMap<E, Object>(order)); }

    public ConcurrentSkipListSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public ConcurrentSkipListSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }
}
