package java.lang.management;

public enum MemoryType {
    HEAP, NON_HEAP;

    public String toString() { return this == HEAP ? "Heap memory" : "Non-heap memory"; }
}
