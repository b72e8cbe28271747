package java.util;

final class ArrayList$SubList<E> extends ListWindow<E> implements RandomAccess {
    //#if !Library.ListsWalkArrays
    //#rename whole this$0
    private int parentOffset; // only takes its room
    //#else
    //#rename whole root
    //#endif
    private final ArrayList<E> whole;
    private final AbstractList<E> parent;

    ArrayList$SubList(AbstractList<E> list, AbstractList<E> source) {
        whole = (ArrayList<E>) list;
        parent = source;
    }

    AbstractList<E> source() { return parent; }
    AbstractList<E> root() { return whole; }

    public Object[] toArray() { return Arrays.copyOfRange(whole.elementData, offset, offset + size()); }
    public <T> T[] toArray(T[] target) { return copyOut(whole.elementData, offset, size(), target); }
    public Spliterator<E> spliterator() { return new AbstractList$RandomAccessSpliterator<E>(this, 0, -1, 0); }
}
