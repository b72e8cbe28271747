package java.util;

final class Collections$SequencedSetFromMap<E> extends Collections$SetFromMap<E> implements SequencedSet<E> {
    Collections$SequencedSetFromMap(SequencedMap<E, Boolean> map) { super(map); }

    private SequencedMap<E, Boolean> map() { return (SequencedMap<E, Boolean>) m; }

    public SequencedSet<E> reversed() { return new Collections$SequencedSetFromMap<E>(map().reversed()); }
    public void addFirst(E element) { map().putFirst(element, Boolean.TRUE); }
    public void addLast(E element) { map().putLast(element, Boolean.TRUE); }
    public E getFirst() { return map().sequencedKeySet().getFirst(); }
    public E getLast() { return map().sequencedKeySet().getLast(); }
    public E removeFirst() { return map().sequencedKeySet().removeFirst(); }
    public E removeLast() { return map().sequencedKeySet().removeLast(); }
}
