package java.util;

import java.io.Serializable;

final class Comparators$NaturalOrderComparator implements Comparator<Object>, Serializable {
    static final Comparator<Object> INSTANCE = new Comparators$NaturalOrderComparator();

    public int compare(Object c1, Object c2) { return ((Comparable<Object>) c1).compareTo(c2); }
    public Comparator<Object> reversed() { return Collections$ReverseComparator.INSTANCE; }
    public String toString() { return "INSTANCE"; }
}
