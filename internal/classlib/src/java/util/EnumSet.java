package java.util;

import java.io.Serializable;

/** One bit for each constant. */
public class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    /** The constants of each enum, which its sets and maps share. */
    private static final Map<Object, Object> SHARED = new IdentityHashMap<Object, Object>(0);

    private final E[] constants;
    private long first64;
    /** The bits of any further constants. */
    private BitSet rest;

    private EnumSet(E[] constants) {
        this.constants = constants;
        if (constants.length > 64) rest = new BitSet();
    }

    static synchronized <E extends Enum<E>> E[] constantsOf(Class<E> type) {
        if (!SHARED.containsKey(type)) SHARED.put(type, type.getEnumConstants());
        return (E[]) SHARED.get(type);
    }

    static int indexIn(Object[] constants, Object candidate) {
        int index = candidate instanceof Enum ? ((Enum<?>) candidate).ordinal() : constants.length;
        return index < constants.length && constants[index] == candidate ? index : -1;
    }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new EnumSet<E>(EnumSet.<E>constantsOf(type)); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return EnumSet.<E>complementOf(EnumSet.<E>noneOf(type)); }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> other) {
        EnumSet<E> set = new EnumSet<E>(other.constants);
        for (E constant : other.constants) if (!other.contains(constant)) set.add(constant);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> of(E first, E... others) {
        EnumSet<E> set = EnumSet.<E>range(first, first);
        for (E constant : others) set.add(constant);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E from, E to) {
        if (from.ordinal() > to.ordinal()) throw new IllegalArgumentException(from + " > " + to);
        EnumSet<E> set = EnumSet.<E>noneOf(from.getDeclaringClass());
        for (int i = from.ordinal(); i <= to.ordinal(); i++) set.add(set.constants[i]);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet) return ((EnumSet<E>) source).clone();
        if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = EnumSet.<E>noneOf(source.iterator().next().getDeclaringClass());
        set.addAll(source);
        return set;
    }

    private boolean has(int index) { return index < 64 ? (first64 >>> index & 1) != 0 : rest.get(index - 64); }

    /** Returns whether anything changed. */
    private boolean put(int index, boolean member) {
        if (has(index) == member) return false;
        if (index < 64) first64 ^= 1L << index;
        else rest.flip(index - 64);
        return true;
    }

    public int size() { return Long.bitCount(first64) + (rest == null ? 0 : rest.cardinality()); }
    public boolean add(E constant) { return put(constant.ordinal(), true); }
    public boolean contains(Object candidate) { return indexIn(constants, candidate) >= 0 && has(((Enum<?>) candidate).ordinal()); }
    public boolean remove(Object candidate) { return contains(candidate) && put(((Enum<?>) candidate).ordinal(), false); }

    public EnumSet<E> clone() {
        EnumSet<E> copy = new EnumSet<E>(constants);
        copy.addAll(this);
        return copy;
    }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            private int index, visited = -1;

            public boolean hasNext() {
                while (index < constants.length && !has(index)) index++;
                return index < constants.length;
            }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return constants[visited = index++];
            }

            public void remove() {
                if (visited < 0) throw new IllegalStateException();
                put(visited, false);
                visited = -1;
            }
        };
    }
}
