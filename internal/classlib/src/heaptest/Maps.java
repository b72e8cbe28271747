package heaptest;

import java.util.Map;
import java.util.Objects;

/** What a map can do given only its entry set, for AbstractMap and for Hashtable. */
public final class Maps {
    private Maps() {}

    public static boolean equal(Map<?, ?> map, Object other) {
        if (other == map) return true;
        if (!(other instanceof Map<?, ?> theirs) || theirs.size() != map.size()) return false;
        try {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                Object value = theirs.get(entry.getKey());
                if (!Objects.equals(entry.getValue(), value) || value == null && !theirs.containsKey(entry.getKey())) return false;
            }
        } catch (ClassCastException | NullPointerException unfit) {
            return false;
        }
        return true;
    }

    public static boolean hasValue(Map<?, ?> map, Object value) {
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            if (Objects.equals(value, entry.getValue())) return true;
        }
        return false;
    }

    /** For a concurrent map: an entry goes only if it still has the value that was tested. */
    public static <K, V, T> boolean removeIf(Map<K, V> map, int part, java.util.function.Predicate<? super T> test) {
        Objects.requireNonNull(test);
        boolean removed = false;
        for (Map.Entry<K, V> entry : map.entrySet()) removed |= test.test((T) Pair.part(entry, part)) && map.remove(entry.getKey(), entry.getValue());
        return removed;
    }

    public static String describe(Map<?, ?> map) {
        StringBuilder text = null;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            text = text == null ? new StringBuilder().append('{') : text.append(", ");
            Object key = entry.getKey(), value = entry.getValue();
            text.append(key == map ? "(this Map)" : key).append('=').append(value == map ? "(this Map)" : value);
        }
        return text == null ? "{}" : text.append('}').toString();
    }

    /** How JDK 7's HashMap, and every WeakHashMap, bring a hash's high bits down. */
    public static int stir(int hash) {
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }

    /** The least power of two that is at least n, within the limits of a hash table. */
    public static int tableSize(int n) {
        int size = 1;
        while (size < n && size < 1 << 30) size <<= 1;
        return size;
    }

    /** The capacity that a table is given for the entries of another map. */
    //#if Library.MapsSizedExactly
    public static int roomFor(int entries, float load) { return (int) Math.ceil(entries / (double) load); }
    //#else
    public static int roomFor(int entries, float load) { return (int) (entries / load + 1); }
    //#endif
}
