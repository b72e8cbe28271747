package java.lang;

import java.lang.ref.WeakReference;
import java.util.function.Supplier;

/**
 * Each thread has a table from ThreadLocals to its values. A key is held weakly and a value
 * strongly, so the value of a collected key leaks until the table next passes over its slot.
 */
public class ThreadLocal<T> {
    /** Multiples of the golden ratio spread evenly over a table whose size is a power of two. */
    private static final int SPREAD = 0x61c88647;

    private static int created;

    private final int hash = created++ * SPREAD;

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        if (supplier == null) {
            throw new NullPointerException();
        }
        return new ThreadLocal<S>() {
            @Override
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    Table table(Thread thread) {
        if (thread.locals == null) {
            thread.locals = new Table();
        }
        return thread.locals;
    }

    @SuppressWarnings("unchecked")
    public T get() {
        Table table = table(Thread.currentThread());
        Entry entry = table.entries[table.find(this)];
        if (entry != null) {
            return (T) entry.value;
        }
        T value = initialValue();
        table.put(this, value);
        return value;
    }

    public void set(T value) {
        table(Thread.currentThread()).put(this, value);
    }

    public void remove() {
        Table table = table(Thread.currentThread());
        int slot = table.find(this);
        if (table.entries[slot] != null) {
            table.vacate(slot);
        }
    }

    static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;

        Entry(ThreadLocal<?> key, Object value) {
            super(key);
            this.value = value;
        }
    }

    static final class Table {
        Entry[] entries = new Entry[16];
        private int size;
        private int sweepAt;

        /** The key's slot, or the empty one where it belongs. Stale entries on the way are dropped. */
        int find(ThreadLocal<?> key) {
            int mask = entries.length - 1;
            int slot = key.hash & mask;
            while (entries[slot] != null && entries[slot].get() != key) {
                if (entries[slot].get() == null) {
                    vacate(slot);
                    slot = key.hash & mask;
                } else {
                    slot = (slot + 1) & mask;
                }
            }
            return slot;
        }

        void put(ThreadLocal<?> key, Object value) {
            int slot = find(key);
            if (entries[slot] != null) {
                entries[slot].value = value;
                return;
            }
            entries[slot] = new Entry(key, value);
            size++;
            sweep();
            if (size >= entries.length * 2 / 3) {
                Entry[] old = entries;
                entries = new Entry[old.length * 2];
                size = 0;
                for (Entry entry : old) {
                    insert(entry);
                }
            }
        }

        /** Looks at a few slots for stale entries, and goes on for as long as it finds some. */
        private void sweep() {
            for (int left = size; left > 0; left >>= 1) {
                sweepAt = (sweepAt + 1) & (entries.length - 1);
                if (entries[sweepAt] != null && entries[sweepAt].get() == null) {
                    vacate(sweepAt);
                    left = entries.length;
                }
            }
        }

        /** Empties a slot, and puts the entries that had to pass over it back nearer home. */
        void vacate(int slot) {
            entries[slot] = null;
            size--;
            int mask = entries.length - 1;
            for (int next = (slot + 1) & mask; entries[next] != null; next = (next + 1) & mask) {
                Entry moved = entries[next];
                entries[next] = null;
                size--;
                insert(moved);
            }
        }

        private void insert(Entry entry) {
            ThreadLocal<?> key = entry == null ? null : entry.get();
            if (key != null) {
                int slot = key.hash & (entries.length - 1);
                while (entries[slot] != null) {
                    slot = (slot + 1) & (entries.length - 1);
                }
                entries[slot] = entry;
                size++;
            }
        }

        @SuppressWarnings("unchecked")
        Table inherit() {
            Table child = new Table();
            for (Entry entry : entries) {
                InheritableThreadLocal<Object> key = entry == null ? null : (InheritableThreadLocal<Object>) entry.get();
                if (key != null) {
                    child.put(key, key.childValue(entry.value));
                }
            }
            return child;
        }
    }
}
