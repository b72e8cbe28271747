package jdk.internal.foreign;

import heaptest.NativeMemory;
import java.lang.foreign.MemorySegment;
import java.nio.Bits;

/** The lifetime that an arena's segments share. Each segment holds it, so an automatic one lasts as long as any of them. */
public final class MemorySessionImpl implements MemorySegment.Scope {
    static final MemorySessionImpl GLOBAL = new MemorySessionImpl(null, null);

    /** A block to free, and the bytes of it that count as direct memory; or else the program's own action. */
    private record Block(long address, long reserved, Runnable action, Block next) {}

    /** Apart from the session, so that a cleaner can hold it. */
    static final class ResourceList implements Runnable {
        private Block fst;

        synchronized void add(long address, long reserved) { fst = new Block(address, reserved, null, fst); }
        synchronized void add(Runnable action) { fst = new Block(0, 0, action, fst); }

        public synchronized void run() {
            for (; fst != null; fst = fst.next()) {
                if (fst.action() != null) fst.action().run();
                else NativeMemory.free(fst.address());
                if (fst.reserved() > 0) Bits.book(-fst.reserved(), -1);
            }
        }
    }

    /** Null where any thread may use the memory. */
    final Thread owner;
    /** Null where nothing is ever freed. */
    final ResourceList resourceList;
    boolean closed;

    MemorySessionImpl(Thread owner, ResourceList resourceList) {
        this.owner = owner;
        this.resourceList = resourceList;
    }

    public boolean isAlive() { return !closed; }

    void check() {
        if (owner != null && owner != Thread.currentThread()) throw new WrongThreadException("Attempted access outside owning thread");
        if (closed) throw new IllegalStateException("Already closed");
    }

    void onClose(Runnable action) {
        check();
        if (resourceList != null) resourceList.add(action);
    }
}
