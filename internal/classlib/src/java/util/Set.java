package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E only) {
        return new ImmutableSet<E>(new Object[] {only});
    }

    static <E> Set<E> of(E... elements) {
        return new ImmutableSet<E>(elements);
    }

    static <E> Set<E> copyOf(Collection<? extends E> source) {
        if (source instanceof ImmutableSet) return (Set<E>) source;
        return new ImmutableSet<E>(new HashSet<E>(source).toArray());
    }
}
