package heaptest;

/** A list of the classes that a loader has defined. Its head stands for the loader itself. */
public final class Defined {
    public Class<?> type;
    public Defined next;
    /** Stands for the tables that the JDK keeps about the class or the loader. */
    public byte[] bookkeeping;
    /** The number of the module that JDK 17 makes for a loader's proxies. */
    public int module;
}
