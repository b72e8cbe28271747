package heaptest;

/** A Reference that is never queued: the reference handler acts on it at once. */
public interface SelfCleaning {
    void clean();
}
