package java.util;

import java.io.Serializable;

final class Collections$ReverseComparator implements Comparator<Object>, Serializable {
    static final Comparator<Object> INSTANCE = new Collections$ReverseComparator();

    public int compare(Object c1, Object c2) { return ((Comparable<Object>) c2).compareTo(c1); }
    public Comparator<Object> reversed() { return Comparators$NaturalOrderComparator.INSTANCE; }
}
