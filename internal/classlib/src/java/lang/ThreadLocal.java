package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * Each thread has a table from ThreadLocals to its values. A key is held weakly and a value
 * strongly, so the value of a collected key leaks until the table next passes over its slot.
 */
public class ThreadLocal<T> {
    /** Multiples of the golden ratio spread evenly over a table whose size is a power of two. */
    private static final int SPREAD = 0x61c88647;

    private static int created;

    private final int threadLocalHashCode = created++ * SPREAD;

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        return new SuppliedThreadLocal<S>(Objects.requireNonNull(supplier));
    }

    private static final class SuppliedThreadLocal<S> extends ThreadLocal<S> {
        private final Supplier<? extends S> supplier;

        SuppliedThreadLocal(Supplier<? extends S> supplier) {
            this.supplier = supplier;
        }

        @Override
        protected S initialValue() {
            return supplier.get();
        }
    }

    protected T initialValue() {
        return null;
    }

    ThreadLocalMap map(Thread thread) {
        if (thread.threadLocals == null) {
            thread.threadLocals = new ThreadLocalMap();
        }
        return thread.threadLocals;
    }

    @SuppressWarnings("unchecked")
    public T get() {
        ThreadLocalMap map = map(Thread.currentThread());
        ThreadLocalMap.Entry entry = map.table[map.find(this)];
        if (entry != null) {
            return (T) entry.value;
        }
        T value = initialValue();
        map.put(this, value);
        return value;
    }

    public void set(T value) {
        map(Thread.currentThread()).put(this, value);
    }

    public void remove() {
        Thread thread = Thread.currentThread();
        if (thread.threadLocals == null && thread.inheritableThreadLocals == null) {
            return;
        }
        ThreadLocalMap map = map(thread);
        int slot = map.find(this);
        if (map.table[slot] != null) {
            map.vacate(slot);
        }
    }

    static final class ThreadLocalMap {
        static final class Entry extends WeakReference<ThreadLocal<?>> {
            Object value;

            Entry(ThreadLocal<?> key, Object value) {
                super(key);
                this.value = value;
            }
        }

        Entry[] table = new Entry[16];
        private int size;
        private int threshold = 10;

        /** The key's slot, or the empty one where it belongs. Stale entries on the way are dropped. */
        int find(ThreadLocal<?> key) {
            int mask = table.length - 1;
            int slot = key.threadLocalHashCode & mask;
            while (table[slot] != null && table[slot].get() != key) {
                if (table[slot].get() == null) {
                    vacate(slot);
                    slot = key.threadLocalHashCode & mask;
                } else {
                    slot = (slot + 1) & mask;
                }
            }
            return slot;
        }

        void put(ThreadLocal<?> key, Object value) {
            int slot = find(key);
            if (table[slot] != null) {
                table[slot].value = value;
                return;
            }
            table[slot] = new Entry(key, value);
            size++;
            if (sweep(slot) || size < threshold) {
                return;
            }
            // It grows only if dropping every stale entry does not make enough room.
            for (int i = 0; i < table.length; i++) {
                if (table[i] != null && table[i].get() == null) {
                    vacate(i);
                }
            }
            if (size >= threshold - threshold / 4) {
                threshold = table.length * 4 / 3;
                Entry[] old = table;
                table = new Entry[old.length * 2];
                size = 0;
                for (Entry entry : old) {
                    insert(entry);
                }
            }
        }

        /** Looks at a few slots after one for stale entries, and goes on for as long as it finds some. */
        private boolean sweep(int slot) {
            boolean found = false;
            for (int left = size; left > 0; left >>= 1) {
                slot = (slot + 1) & (table.length - 1);
                if (table[slot] != null && table[slot].get() == null) {
                    vacate(slot);
                    left = table.length;
                    found = true;
                }
            }
            return found;
        }

        /** Empties a slot, and puts the entries that had to pass over it back nearer home. */
        void vacate(int slot) {
            table[slot] = null;
            size--;
            int mask = table.length - 1;
            for (int next = (slot + 1) & mask; table[next] != null; next = (next + 1) & mask) {
                Entry moved = table[next];
                table[next] = null;
                size--;
                insert(moved);
            }
        }

        private void insert(Entry entry) {
            ThreadLocal<?> key = entry == null ? null : entry.get();
            if (key != null) {
                int slot = key.threadLocalHashCode & (table.length - 1);
                while (table[slot] != null) {
                    slot = (slot + 1) & (table.length - 1);
                }
                table[slot] = entry;
                size++;
            }
        }

        @SuppressWarnings("unchecked")
        ThreadLocalMap inherit() {
            //#if Library.ThreadHasHolder
            if (size == 0) {
                return null;
            }
            //#endif
            ThreadLocalMap child = new ThreadLocalMap();
            for (Entry entry : table) {
                InheritableThreadLocal<Object> key = entry == null ? null : (InheritableThreadLocal<Object>) entry.get();
                if (key != null) {
                    child.put(key, key.childValue(entry.value));
                }
            }
            return child;
        }
    }

    /** For the common pool. A program cannot name the parameter's type. */
    public static void eraseAll(heaptest.VM unused) {
        Thread thread = Thread.currentThread();
        thread.threadLocals = thread.inheritableThreadLocals = null;
    }
}
