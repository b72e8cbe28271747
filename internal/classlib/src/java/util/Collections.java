package java.util;

public class Collections {
    public static final List EMPTY_LIST = new Collections$EmptyList<Object>();
    public static final Set EMPTY_SET = new Collections$EmptySet<Object>();
    public static final Map EMPTY_MAP = new Collections$EmptyMap<Object, Object>();

    private static Random r;

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { sort(list, null); }
    //#if Library.SortsInPlace
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    //#else
    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        Object[] sorted = list.toArray();
        TimSort.sort(sorted, 0, sorted.length, order);
        overwrite(list, sorted);
    }
    //#endif

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) { return binarySearch((List<T>) list, key, null); }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        int from = 0;
        for (int to = list.size(); from < to; ) {
            int middle = (from + to - 1) >>> 1, side = Bisection.compare(order, list.get(middle), key);
            if (side == 0) return middle;
            if (side < 0) from = middle + 1;
            else to = middle;
        }
        return -1 - from;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    private static void overwrite(List<?> list, Object[] all) {
        ListIterator<Object> it = ((List<Object>) list).listIterator();
        for (Object element : all) {
            it.next();
            it.set(element);
        }
    }

    public static void reverse(List<?> list) {
        int size = list.size();
        if (size < 18 || list instanceof RandomAccess) {
            for (int i = 0; i < size / 2; i++) swap(list, i, size - 1 - i);
            return;
        }
        ListIterator<Object> up = ((List<Object>) list).listIterator(), down = ((List<Object>) list).listIterator(size);
        for (int i = 0; i < size / 2; i++) {
            Object low = up.next();
            up.set(down.previous());
            down.set(low);
        }
    }

    public static void shuffle(List<?> list) { shuffle(list, r != null ? r : (r = new Random())); }

    public static void shuffle(List<?> list, Random random) { shuffle(list, (java.util.random.RandomGenerator) random); }

    public static void shuffle(List<?> list, java.util.random.RandomGenerator random) {
        Object[] copy = list.size() < 5 || list instanceof RandomAccess ? null : list.toArray();
        List<?> indexed = copy == null ? list : Arrays.asList(copy);
        for (int left = list.size(); left > 1; left--) swap(indexed, left - 1, random.nextInt(left));
        if (copy != null) overwrite(list, copy);
    }

    public static void rotate(List<?> list, int distance) {
        if (list.isEmpty()) return;
        int split = Math.floorMod(distance, list.size());
        reverse(list);
        reverse(list.subList(0, split));
        reverse(list.subList(split, list.size()));
    }

    public static <T> void fill(List<? super T> list, T value) {
        if (list instanceof RandomAccess) for (int i = 0, size = list.size(); i < size; i++) list.set(i, value);
        else for (ListIterator<? super T> it = list.listIterator(); it.hasNext(); it.set(value)) it.next();
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        if (source instanceof RandomAccess && target instanceof RandomAccess || source.size() < 10) {
            for (int i = 0, size = source.size(); i < size; i++) target.set(i, source.get(i));
            return;
        }
        ListIterator<Object> it = ((List<Object>) target).listIterator();
        for (T element : source) {
            it.next();
            it.set(element);
        }
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean found = false;
        if (list instanceof RandomAccess) {
            for (int i = 0; i < list.size(); i++) {
                if (!Objects.equals(old, list.get(i))) continue;
                list.set(i, replacement);
                found = true;
            }
            return found;
        }
        for (ListIterator<T> it = list.listIterator(); AbstractCollection.seek(it, old); found = true) it.set(replacement);
        return found;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) { return (T) extreme(all, null, -1); }
    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) { return (T) extreme(all, null, 1); }
    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) { return (T) extreme(all, order, -1); }
    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return (T) extreme(all, order, 1); }

    private static Object extreme(Collection<?> coll, Comparator<?> order, int sign) {
        Iterator<?> it = coll.iterator();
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

    /** It asks a set if there is one, and else the larger. */
    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean askFirst = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
        Collection<?> asked = Objects.requireNonNull(askFirst ? a : b);
        for (Object element : askFirst ? b : a) if (asked.contains(element)) return false;
        return true;
    }

    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    public static <T> Comparator<T> reverseOrder() { return Collections.<T>reverseOrder(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return Collections$ReverseComparator2.of(order); }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Collections$CopiesList<T>(count, element);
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

    public static int indexOfSubList(List<?> list, List<?> part) { return SubListSearch.find(list, part, false); }

    public static int lastIndexOfSubList(List<?> list, List<?> part) { return SubListSearch.find(list, part, true); }

    public static <T> List<T> emptyList() { return (List<T>) EMPTY_LIST; }
    public static <T> Set<T> emptySet() { return (Set<T>) EMPTY_SET; }
    public static <K, V> Map<K, V> emptyMap() { return (Map<K, V>) EMPTY_MAP; }
    public static <T> Iterator<T> emptyIterator() { return (Iterator<T>) Collections$EmptyIterator.INSTANCE; }
    public static <T> ListIterator<T> emptyListIterator() { return (ListIterator<T>) Collections$EmptyIterator.INSTANCE; }
    public static <T> Enumeration<T> emptyEnumeration() { return (Enumeration<T>) Collections$EmptyIterator.INSTANCE; }
    public static <T> SortedSet<T> emptySortedSet() { return (SortedSet<T>) EmptyTrees.SET; }
    public static <K, V> SortedMap<K, V> emptySortedMap() { return (SortedMap<K, V>) EmptyTrees.MAP; }
    public static <T> NavigableSet<T> emptyNavigableSet() { return (NavigableSet<T>) EmptyTrees.SET; }
    public static <K, V> NavigableMap<K, V> emptyNavigableMap() { return (NavigableMap<K, V>) EmptyTrees.MAP; }
    public static <T> List<T> singletonList(T element) { return new Collections$SingletonList<T>(element); }
    public static <T> Set<T> singleton(T element) { return new Collections$SingletonSet<T>(element); }
    public static <K, V> Map<K, V> singletonMap(K key, V value) { return new Collections$SingletonMap<K, V>(key, value); }
    public static <T> Set<T> newSetFromMap(Map<T, Boolean> map) { return new Collections$SetFromMap<T>(requireEmpty(map)); }
    public static <T> Queue<T> asLifoQueue(Deque<T> deque) { return new Collections$AsLIFOQueue<T>(deque); }

    private static final class EmptyTrees {
        static final NavigableSet<Object> SET = unmodifiableNavigableSet(new TreeSet<Object>());
        static final NavigableMap<Object, Object> MAP = unmodifiableNavigableMap(new TreeMap<Object, Object>());
    }

    /** Whether a view of this class can be handed back as it is. */
    //#if Library.UnmodifiableOnce
    private static boolean is(Object view, Class<?> type) { return view.getClass() == type; }
    //#else
    private static boolean is(Object view, Class<?> type) { return false; }
    //#endif

    public static <T> List<T> unmodifiableList(List<? extends T> all) {
        return is(all, Collections$UnmodifiableList.class) || is(all, Collections$UnmodifiableRandomAccessList.class) ? (List<T>) all : Collections$UnmodifiableList.of((List<T>) all);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> all) {
        return is(all, Collections$UnmodifiableCollection.class) ? (Collection<T>) all : new Collections$UnmodifiableCollection<T>((Collection<T>) all);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> all) {
        return is(all, Collections$UnmodifiableSet.class) ? (Set<T>) all : new Collections$UnmodifiableSet<T>((Set<T>) all);
    }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> all) {
        return is(all, Collections$UnmodifiableSortedSet.class) ? (SortedSet<T>) all : new Collections$UnmodifiableSortedSet<T>((SortedSet<T>) all);
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> all) {
        return is(all, Collections$UnmodifiableNavigableSet.class) ? (NavigableSet<T>) all : new Collections$UnmodifiableNavigableSet<T>((NavigableSet<T>) all);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> all) {
        return is(all, Collections$UnmodifiableMap.class) ? (Map<K, V>) all : new Collections$UnmodifiableMap<K, V>((Map<K, V>) all);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> all) {
        return is(all, Collections$UnmodifiableSortedMap.class) ? (SortedMap<K, V>) all : new Collections$UnmodifiableSortedMap<K, V>((SortedMap<K, V>) all);
    }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> all) {
        return is(all, Collections$UnmodifiableNavigableMap.class) ? (NavigableMap<K, V>) all : new Collections$UnmodifiableNavigableMap<K, V>((NavigableMap<K, V>) all);
    }

    public static <T> List<T> synchronizedList(List<T> all) { return Collections$SynchronizedList.of(all, null); }
    public static <T> Collection<T> synchronizedCollection(Collection<T> all) { return new Collections$SynchronizedCollection<T>(all, null); }
    public static <T> Set<T> synchronizedSet(Set<T> all) { return new Collections$SynchronizedSet<T>(all, null); }
    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> all) { return new Collections$SynchronizedSortedSet<T>(all, null); }
    public static <T> NavigableSet<T> synchronizedNavigableSet(NavigableSet<T> all) { return new Collections$SynchronizedNavigableSet<T>(all, null); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> all) { return new Collections$SynchronizedMap<K, V>(all, null); }
    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> all) { return new Collections$SynchronizedSortedMap<K, V>(all, null); }
    public static <K, V> NavigableMap<K, V> synchronizedNavigableMap(NavigableMap<K, V> all) { return new Collections$SynchronizedNavigableMap<K, V>(all, null); }

    public static <T> List<T> checkedList(List<T> all, Class<T> type) { return Collections$CheckedList.of(all, type); }
    public static <T> Queue<T> checkedQueue(Queue<T> all, Class<T> type) { return new Collections$CheckedQueue<T>(all, type); }
    public static <T> Collection<T> checkedCollection(Collection<T> all, Class<T> type) { return new Collections$CheckedCollection<T>(all, type); }
    public static <T> Set<T> checkedSet(Set<T> all, Class<T> type) { return new Collections$CheckedSet<T>(all, type); }
    public static <T> SortedSet<T> checkedSortedSet(SortedSet<T> all, Class<T> type) { return new Collections$CheckedSortedSet<T>(all, type); }
    public static <T> NavigableSet<T> checkedNavigableSet(NavigableSet<T> all, Class<T> type) { return new Collections$CheckedNavigableSet<T>(all, type); }
    public static <K, V> Map<K, V> checkedMap(Map<K, V> all, Class<K> keys, Class<V> values) { return new Collections$CheckedMap<K, V>(all, keys, values); }
    public static <K, V> SortedMap<K, V> checkedSortedMap(SortedMap<K, V> all, Class<K> keys, Class<V> values) { return new Collections$CheckedSortedMap<K, V>(all, keys, values); }
    public static <K, V> NavigableMap<K, V> checkedNavigableMap(NavigableMap<K, V> all, Class<K> keys, Class<V> values) { return new Collections$CheckedNavigableMap<K, V>(all, keys, values); }

    public static <T> SequencedCollection<T> unmodifiableSequencedCollection(SequencedCollection<? extends T> all) {
        return new Collections$UnmodifiableSequencedCollection<T>((SequencedCollection<T>) all);
    }

    public static <T> SequencedSet<T> unmodifiableSequencedSet(SequencedSet<? extends T> all) {
        return new Collections$UnmodifiableSequencedSet<T>((SequencedSet<T>) all);
    }

    public static <K, V> SequencedMap<K, V> unmodifiableSequencedMap(SequencedMap<? extends K, ? extends V> all) {
        return new Collections$UnmodifiableSequencedMap<K, V>((SequencedMap<K, V>) all);
    }

    public static <E> SequencedSet<E> newSequencedSetFromMap(SequencedMap<E, Boolean> map) { return new Collections$SequencedSetFromMap<E>(requireEmpty(map)); }

    private static <M extends Map<?, ?>> M requireEmpty(M map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return map;
    }
}
