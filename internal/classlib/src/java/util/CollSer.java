package java.util;

/** What a stream has in place of an immutable collection. */
record CollSer(int tag, Object[] array) implements java.io.Serializable {
    private static final int LIST = 1, SET = 2, MAP = 3, LIST_WITH_NULLS = 4;

    static CollSer of(Object source) {
        if (source instanceof Set<?> set) return new CollSer(SET, set.toArray());
        if (source instanceof List<?> list) return new CollSer(list instanceof ImmutableCollections$ListN<?> n && n.allowsNulls() ? LIST_WITH_NULLS : LIST, list.toArray());
        List<Object> flat = new ArrayList<>();
        for (Map.Entry<?, ?> entry : ((Map<?, ?>) source).entrySet()) Collections.addAll(flat, entry.getKey(), entry.getValue());
        return new CollSer(MAP, flat.toArray());
    }

    Object resolve() {
        if (tag != MAP) return tag == LIST ? List.of(array) : tag == SET ? Set.of(array) : Arrays.stream(array).toList();
        Map.Entry<Object, Object>[] entries = new Map.Entry[array.length / 2];
        for (int i = 0; i < entries.length; i++) entries[i] = Map.entry(array[2 * i], array[2 * i + 1]);
        return Map.ofEntries(entries);
    }
}
