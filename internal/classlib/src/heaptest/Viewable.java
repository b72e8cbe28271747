package heaptest;

import java.util.Iterator;

/** A map that has one iterator for its three views, so that all maps can share the views' classes. */
public interface Viewable {
    int KEYS = 0, VALUES = 1, ENTRIES = 2;

    /** Iterates over the keys, the values or the entries. */
    <T> Iterator<T> viewIterator(int part);
}
