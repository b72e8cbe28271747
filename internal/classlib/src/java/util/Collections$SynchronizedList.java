package java.util;

import java.util.function.UnaryOperator;

class Collections$SynchronizedList<E> extends Collections$SynchronizedCollection<E> implements List<E> {
    final List<E> list;
    //#if Library.SynchronizedListReverses
    private Collections$SynchronizedList<E> reversedView;
    private boolean isReversed; // only takes its room
    //#endif

    Collections$SynchronizedList(List<E> inner, Object mutex) {
        super(inner, mutex);
        list = inner;
    }

    static <E> List<E> of(List<E> list, Object mutex) {
        return list instanceof RandomAccess ? new Collections$SynchronizedRandomAccessList<E>(list, mutex) : new Collections$SynchronizedList<E>(list, mutex);
    }

    public boolean equals(Object other) { synchronized (mutex) { return other == this || list.equals(other); } }
    public int hashCode() { synchronized (mutex) { return list.hashCode(); } }
    public E get(int index) { synchronized (mutex) { return list.get(index); } }
    public int indexOf(Object element) { synchronized (mutex) { return list.indexOf(element); } }
    public int lastIndexOf(Object element) { synchronized (mutex) { return list.lastIndexOf(element); } }
    public E set(int index, E element) { synchronized (mutex) { return list.set(index, element); } }
    public void add(int index, E element) { synchronized (mutex) { list.add(index, element); } }
    public E remove(int index) { synchronized (mutex) { return list.remove(index); } }
    public boolean addAll(int index, Collection<? extends E> others) { synchronized (mutex) { return list.addAll(index, others); } }
    public void replaceAll(UnaryOperator<E> change) { synchronized (mutex) { list.replaceAll(change); } }
    public void sort(Comparator<? super E> order) { synchronized (mutex) { list.sort(order); } }
    public List<E> subList(int from, int to) { synchronized (mutex) { return of(list.subList(from, to), mutex); } }
    public ListIterator<E> listIterator() { return list.listIterator(); }
    public ListIterator<E> listIterator(int index) { return list.listIterator(index); }

    //#if Library.SynchronizedListReverses
    public void addFirst(E element) { synchronized (mutex) { list.addFirst(element); } }
    public void addLast(E element) { synchronized (mutex) { list.addLast(element); } }
    public E getFirst() { synchronized (mutex) { return list.getFirst(); } }
    public E getLast() { synchronized (mutex) { return list.getLast(); } }
    public E removeFirst() { synchronized (mutex) { return list.removeFirst(); } }
    public E removeLast() { synchronized (mutex) { return list.removeLast(); } }

    public List<E> reversed() {
        synchronized (mutex) {
            if (reversedView != null) return reversedView;
            reversedView = new Collections$SynchronizedList<E>(list.reversed(), mutex);
            reversedView.reversedView = this;
            return reversedView;
        }
    }
    //#endif
}
