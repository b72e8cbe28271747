package java.util;

import heaptest.GuardedTree;
import heaptest.SortedKeys;
import java.util.function.Consumer;

public class Collections {
    public static final List EMPTY_LIST = new Copies<Object>(0, null);
    public static final Set EMPTY_SET = new Copies.AsSet<Object>(0, null);
    public static final Map EMPTY_MAP = new Copies.AsMap<Object, Object>(0, null);

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Bisection.search(0, list.size(), i -> Bisection.compare(null, list.get(i), key));
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Bisection.search(0, list.size(), i -> Bisection.compare(order, list.get(i), key));
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    /** Runs a shuffle that goes by index, on a copy if the list is slow to index. */
    private static void permute(List<?> list, Consumer<List<?>> shuffle) {
        List<?> indexed = list instanceof RandomAccess ? list : new ArrayList<Object>(list);
        shuffle.accept(indexed);
        if (indexed != list) Collections.<Object>copy((List<Object>) list, indexed);
    }

    public static void reverse(List<?> list) {
        permute(list, indexed -> {
            for (int i = 0, j = indexed.size() - 1; i < j; ) swap(indexed, i++, j--);
        });
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        permute(list, indexed -> {
            for (int left = indexed.size(); left > 1; left--) swap(indexed, left - 1, random.nextInt(left));
        });
    }

    public static void rotate(List<?> list, int distance) {
        if (list.isEmpty()) return;
        int split = Math.floorMod(distance, list.size());
        reverse(list);
        reverse(list.subList(0, split));
        reverse(list.subList(split, list.size()));
    }

    public static <T> void fill(List<? super T> list, T value) { ((List<Object>) list).replaceAll(old -> value); }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        ListIterator<Object> it = ((List<Object>) target).listIterator();
        for (T element : source) {
            it.next();
            it.set(element);
        }
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = list.contains(old);
        list.replaceAll(element -> Objects.equals(old, element) ? replacement : element);
        return found;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) { return (T) extreme(all, null, -1); }
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) { return (T) extreme(all, null, 1); }
    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) { return (T) extreme(all, order, -1); }
    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return (T) extreme(all, order, 1); }

    private static Object extreme(Collection<?> all, Comparator<?> order, int sign) {
        Iterator<?> it = all.iterator();
        Object best = it.next();
        while (it.hasNext()) {
            Object element = it.next();
            if (Integer.signum(Bisection.compare(order, element, best)) == sign) best = element;
        }
        return best;
    }

    public static int frequency(Collection<?> all, Object wanted) {
        int count = 0;
        for (Iterator<?> it = all.iterator(); AbstractCollection.seek(it, wanted); ) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        if (a instanceof Set && !(b instanceof Set)) return disjoint(b, a);
        for (Object element : a) if (b.contains(element)) return false;
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() { return Collections.<T>reverseOrder(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return (a, b) -> Bisection.compare(order, b, a); }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Copies<T>(count, element);
    }

    public static <T> List<T> emptyList() { return (List<T>) EMPTY_LIST; }
    public static <T> Set<T> emptySet() { return (Set<T>) EMPTY_SET; }
    public static <K, V> Map<K, V> emptyMap() { return (Map<K, V>) EMPTY_MAP; }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> List<T> singletonList(T element) { return new Copies<T>(1, element); }
    public static <T> Set<T> singleton(T element) { return new Copies.AsSet<T>(1, element); }
    public static <K, V> Map<K, V> singletonMap(K key, V value) { return new Copies.AsMap<K, V>(1, new AbstractMap.SimpleImmutableEntry<K, V>(key, value)); }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) { return new ReadOnly<T>((Collection<T>) all); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new ReadOnly.AsList<T>((List<T>) list); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) { return new ReadOnly.AsSet<T>((Set<T>) set); }
    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> map) { return new ReadOnly.AsMap<K, V>((Map<K, V>) map); }

    public static <T> Collection<T> synchronizedCollection(Collection<T> all) { return new Locked<T>(all, null); }
    public static <T> List<T> synchronizedList(List<T> list) { return new Locked.AsList<T>(list, null); }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return new Locked.AsSet<T>(set, null); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return new LockedMap<K, V>(map); }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new AbstractSet<E>() {
            public int size() { return map.size(); }
            public boolean contains(Object element) { return map.containsKey(element); }
            public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
            public boolean remove(Object element) { return map.remove(element) != null; }
            public void clear() { map.clear(); }
            public Iterator<E> iterator() { return map.keySet().iterator(); }
        };
    }

    public static <T> Enumeration<T> enumeration(Collection<T> all) {
        Iterator<T> it = all.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return it.hasNext(); }
            public T nextElement() { return it.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> source) {
        ArrayList<T> list = new ArrayList<T>();
        while (source.hasMoreElements()) list.add(source.nextElement());
        return list;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int at = 0; at + part.size() <= list.size(); at++) if (list.subList(at, at + part.size()).equals(part)) return at;
        return -1;
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> map) { return new GuardedTree.ReadOnly<K, V>(map); }
    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> map) { return new GuardedTree.ReadOnly<K, V>(map); }
    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> map) { return new GuardedTree.Locked<K, V>(map, null); }
    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> map) { return new GuardedTree.Locked<K, V>(map, null); }
    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> set) { return new SortedKeys<T>(unmodifiableNavigableMap(SortedKeys.mapOf(set))); }
    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> set) { return (NavigableSet<T>) unmodifiableSortedSet(set); }
    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> set) { return SortedKeys.locked(set); }
    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> set) { return SortedKeys.locked(set); }
    public static <T> SortedSet<T> emptySortedSet() { return unmodifiableSortedSet(new TreeSet<T>()); }
    public static <K, V> SortedMap<K, V> emptySortedMap() { return unmodifiableSortedMap(new TreeMap<K, V>()); }
    public static <T> Enumeration<T> emptyEnumeration() { return enumeration(Collections.<T>emptyList()); }

    public static <T> Collection<T> checkedCollection(Collection<T> all, Class<T> type) { return new Checked<T>(all, type); }
    public static <T> Set<T> checkedSet(Set<T> set, Class<T> type) { return new Checked.AsSet<T>(set, type); }
    public static <T> List<T> checkedList(List<T> list, Class<T> type) { return Checked.list(list, type); }
    public static <K, V> Map<K, V> checkedMap(Map<K, V> map, Class<K> keyType, Class<V> valueType) { return Checked.map(map, keyType, valueType); }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        int at = list.size() - part.size();
        while (at >= 0 && !list.subList(at, at + part.size()).equals(part)) at--;
        return Math.max(at, -1);
    }

    public static <T> ListIterator<T> emptyListIterator() { return Collections.<T>emptyList().listIterator(); }
    public static <T> NavigableSet<T> emptyNavigableSet() { return unmodifiableNavigableSet(new TreeSet<T>()); }
    public static <K, V> NavigableMap<K, V> emptyNavigableMap() { return unmodifiableNavigableMap(new TreeMap<K, V>()); }
    public static <T> Queue<T> asLifoQueue(Deque<T> deque) { return new LifoQueue<T>(Objects.requireNonNull(deque)); }
}
