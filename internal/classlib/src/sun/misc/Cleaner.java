package sun.misc;

import heaptest.SelfCleaning;
import java.lang.ref.PhantomReference;

/** Has the reference handler run an action once an object has died. */
public class Cleaner extends PhantomReference<Object> implements SelfCleaning {
    /** The ends of a ring that keeps the cleaners alive until they have run. */
    private static final Cleaner RING = new Cleaner(null, null);

    private final Runnable action;
    private Cleaner before = this, after = this;

    private Cleaner(Object watched, Runnable action) {
        super(watched, null);
        this.action = action;
    }

    public static Cleaner create(Object watched, Runnable action) {
        Cleaner cleaner = new Cleaner(watched, action);
        synchronized (RING) {
            cleaner.before = RING;
            cleaner.after = RING.after;
            RING.after = RING.after.before = cleaner;
        }
        return cleaner;
    }

    public void clean() {
        synchronized (RING) {
            if (after == this) return;
            before.after = after;
            after.before = before;
            before = after = this;
        }
        action.run();
    }
}
