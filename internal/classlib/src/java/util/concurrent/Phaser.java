package java.util.concurrent;

import heaptest.Deadline;
import java.util.concurrent.atomic.AtomicReference;

/** A child is one party of its parent for as long as it has parties of its own. All of a tree share the root's phase and monitor. */
public class Phaser {
    private static final int MOST = 0xffff;
    /** Stands for the counts of a phaser with no parties. */
    private static final int EMPTY = 1;

    /** The phase, which is negative once it has ended; 16 bits of parties; and 16 of those that have not arrived. */
    private long state;
    private final Phaser parent, root;
    /** The root's first is the monitor. */
    private final AtomicReference<Object> evenQ, oddQ;

    public Phaser() { this(null, 0); }
    public Phaser(int parties) { this(null, parties); }
    public Phaser(Phaser parent) { this(parent, 0); }

    public Phaser(Phaser parent, int parties) {
        if (parties >>> 16 != 0) throw new IllegalArgumentException("Illegal number of parties");
        this.parent = parent;
        root = parent == null ? this : parent.root;
        evenQ = parent == null ? new AtomicReference<Object>() : root.evenQ;
        oddQ = parent == null ? new AtomicReference<Object>() : root.oddQ;
        set(parent != null && parties > 0 ? parent.enrol(1) : 0, parties, parties);
    }

    private void set(int phase, int parties, int unarrived) { state = (long) phase << 32 | (parties == 0 ? EMPTY : (long) parties << 16 | unarrived); }
    private int parties() { return (int) state >>> 16; }

    /** A child that the root has left behind starts the new phase with nobody arrived. */
    private int unarrived() {
        long now = state;
        int parties = (int) now >>> 16, phase = (int) (root.state >> 32);
        return parties == 0 ? 0 : phase >= 0 && phase != (int) (now >> 32) ? parties : (int) now & MOST;
    }

    private int enrol(int count) {
        synchronized (evenQ) {
            // One whose parties have all arrived takes no more until the phase is over.
            while (parties() > 0 && unarrived() == 0 && getPhase() >= 0) awaitAdvance(getPhase());
            if (count > MOST - parties()) throw new IllegalStateException("Attempt to register more than " + MOST + " parties for " + this);
            if (getPhase() < 0) return getPhase();
            if (parent != null && parties() == 0) {
                if (parent.enrol(1) < 0) return getPhase();
                if (parties() > 0) parent.arrive(true); // another thread came first while this one waited
                if (parties() > 0) return enrol(count);
            }
            set(getPhase(), parties() + count, unarrived() + count);
            return getPhase();
        }
    }

    private int arrive(boolean leaving) {
        synchronized (evenQ) {
            int phase = getPhase(), unarrived = unarrived() - 1, parties = parties() - (leaving ? 1 : 0);
            if (phase < 0) return phase;
            if (unarrived < 0) throw new IllegalStateException("Attempted arrival of unregistered party for " + this);
            set(phase, parties, unarrived);
            if (unarrived > 0) return phase;
            if (parent != null) return parent.arrive(parties == 0);
            boolean ends = onAdvance(phase, parties);
            if (getPhase() >= 0) set(phase + 1 & Integer.MAX_VALUE | (ends ? Integer.MIN_VALUE : 0), parties, ends ? 0 : parties);
            evenQ.notifyAll();
            return phase;
        }
    }

    private boolean awaitEnd(int phase, long deadline) throws InterruptedException {
        synchronized (evenQ) {
            while (getPhase() == phase) if (!Deadline.await(evenQ, deadline)) return false;
            return true;
        }
    }

    public int awaitAdvanceInterruptibly(int phase) throws InterruptedException { return phase >= 0 && awaitEnd(phase, Deadline.NEVER) ? getPhase() : phase; }

    public int awaitAdvanceInterruptibly(int phase, long timeout, TimeUnit unit) throws InterruptedException, TimeoutException {
        long deadline = Deadline.after(timeout, unit);
        if (phase >= 0 && !awaitEnd(phase, deadline)) throw new TimeoutException();
        return phase < 0 ? phase : getPhase();
    }

    public int awaitAdvance(int phase) {
        try {
            return awaitAdvanceInterruptibly(phase);
        } catch (InterruptedException e) {
            int next = awaitAdvance(phase);
            Thread.currentThread().interrupt();
            return next;
        }
    }

    public void forceTermination() {
        synchronized (evenQ) {
            root.state |= Long.MIN_VALUE;
            evenQ.notifyAll();
        }
    }

    public int bulkRegister(int count) {
        if (count < 0) throw new IllegalArgumentException();
        return count == 0 ? getPhase() : enrol(count);
    }

    protected boolean onAdvance(int phase, int registeredParties) { return registeredParties == 0; }
    public int register() { return enrol(1); }
    public int arrive() { return arrive(false); }
    public int arriveAndDeregister() { return arrive(true); }
    public int arriveAndAwaitAdvance() { return awaitAdvance(arrive(false)); }
    public final int getPhase() { return (int) (root.state >> 32); }
    public int getRegisteredParties() { return parties(); }
    public int getArrivedParties() { return parties() - unarrived(); }
    public int getUnarrivedParties() { return unarrived(); }
    public Phaser getParent() { return parent; }
    public Phaser getRoot() { return root; }
    public boolean isTerminated() { return getPhase() < 0; }
    public String toString() { return super.toString() + "[phase = " + getPhase() + " parties = " + parties() + " arrived = " + getArrivedParties() + "]"; }
}
