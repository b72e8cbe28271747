package java.util.concurrent.locks;

import heaptest.Gate;

/** A gate that one thread owns, any number of times over. */
class Mutex extends Gate {
    Thread owner;
    int holds;

    Mutex(boolean fair) { super(fair); }

    protected boolean yields(int amount) { return fair && !isMine(); }

    protected boolean admit(int amount) {
        Thread me = Thread.currentThread();
        if (owner != null && owner != me) return false;
        owner = me;
        holds += amount;
        return true;
    }

    final boolean isMine() { return owner == Thread.currentThread(); }

    final void checkMine() {
        if (owner != Thread.currentThread()) throw new IllegalMonitorStateException();
    }

    final synchronized void release(int amount) {
        checkMine();
        holds -= amount;
        if (holds > 0) return;
        owner = null;
        opened();
    }

    final String describe() { return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]"; }
}
