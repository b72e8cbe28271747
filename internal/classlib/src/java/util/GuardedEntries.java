package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A map's entry set that lets no entry out without a guard round it. */
abstract class GuardedEntries<K, V> extends AbstractSet<Map.Entry<K, V>> implements Serializable {
    private final Set<Map.Entry<K, V>> c;

    GuardedEntries(Set<Map.Entry<K, V>> inner) { c = inner; }

    abstract Map.Entry<K, V> guard(Map.Entry<K, V> entry);
    abstract void checkWritable();

    private Set<Map.Entry<K, V>> forWriting() {
        checkWritable();
        return c;
    }

    public int size() { return c.size(); }
    public int hashCode() { return c.hashCode(); }
    public boolean contains(Object candidate) { return candidate instanceof Map.Entry && c.contains(guard((Map.Entry<K, V>) candidate)); }
    public boolean remove(Object candidate) { return forWriting().remove(candidate instanceof Map.Entry ? guard((Map.Entry<K, V>) candidate) : this); }
    public boolean addAll(Collection<? extends Map.Entry<K, V>> others) { throw new UnsupportedOperationException(); }
    public boolean removeAll(Collection<?> others) { return forWriting().removeIf(entry -> others.contains(guard(entry))); }
    public boolean retainAll(Collection<?> others) { return forWriting().removeIf(entry -> !others.contains(guard(entry))); }
    public boolean removeIf(Predicate<? super Map.Entry<K, V>> unwanted) { return forWriting().removeIf(entry -> unwanted.test(guard(entry))); }
    public void clear() { forWriting().clear(); }
    public Spliterator<Map.Entry<K, V>> spliterator() { return Spliterators.spliterator(this, c.spliterator().characteristics() & ~Spliterator.SORTED); }

    public Iterator<Map.Entry<K, V>> iterator() {
        Iterator<Map.Entry<K, V>> i = c.iterator();
        return new Iterator<Map.Entry<K, V>>() {
            public boolean hasNext() { return i.hasNext(); }
            public Map.Entry<K, V> next() { return guard(i.next()); }

            public void forEachRemaining(java.util.function.Consumer<? super Map.Entry<K, V>> action) {
                Objects.requireNonNull(action);
                i.forEachRemaining(entry -> action.accept(guard(entry)));
            }

            public void remove() {
                checkWritable();
                i.remove();
            }
        };
    }
}
