package heaptest;

/** The queue of threads in front of a lock or a semaphore. Subclasses keep their state under the gate's monitor. */
public abstract class Gate {
    /** Each thread waits on its own, so that a long queue costs no more to serve than a short one. */
    private static final class Ticket {
        Gate gate;
        Thread thread;
        boolean called;
        Ticket next;
    }

    /** A fair gate lets nobody overtake the queue. */
    public final boolean fair;
    private Ticket first, last;

    protected Gate(boolean fair) { this.fair = fair; }

    /** Takes what is asked for, if it can be had. */
    protected abstract boolean admit(int amount);

    /** Whether the running thread must leave the queue to go first. */
    protected boolean yields(int amount) { return fair; }

    public final synchronized boolean tryEnter(int amount) { return admit(amount); }

    public final void enter(int amount) {
        Ticket ticket = enterOrQueue(amount);
        try {
            if (ticket != null) awaitTurn(ticket, amount, Deadline.NEVER, false);
        } catch (InterruptedException e) {
            throw new InternalError();
        }
    }

    public final boolean enter(int amount, long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        Ticket ticket = enterOrQueue(amount);
        return ticket == null || awaitTurn(ticket, amount, deadline, true);
    }

    /** Returns null to a thread that is let in at once. */
    private synchronized Ticket enterOrQueue(int amount) {
        if ((first == null || !yields(amount)) && admit(amount)) return null;
        Ticket ticket = new Ticket();
        ticket.gate = this;
        ticket.thread = Thread.currentThread();
        if (last == null) first = ticket;
        else last.next = ticket;
        return last = ticket;
    }

    private synchronized boolean tryTurn(Ticket ticket, int amount) {
        ticket.called = false;
        return ticket == first && admit(amount);
    }

    private boolean awaitTurn(Ticket ticket, int amount, long deadline, boolean interruptible) throws InterruptedException {
        boolean interrupted = false;
        try {
            while (!tryTurn(ticket, amount)) {
                try {
                    synchronized (ticket) {
                        if (!ticket.called && !Deadline.await(ticket, deadline)) return false;
                    }
                } catch (InterruptedException e) {
                    if (interruptible) throw e;
                    interrupted = true;
                }
            }
            return true;
        } finally {
            leave(ticket);
            if (interrupted) ticket.thread.interrupt();
        }
    }

    private synchronized void leave(Ticket ticket) {
        Ticket before = null;
        for (Ticket t = first; t != ticket; t = t.next) before = t;
        if (before == null) first = ticket.next;
        else before.next = ticket.next;
        if (last == ticket) last = before;
        opened();
    }

    /** Lets the first in the queue try again. */
    protected final void opened() {
        if (first == null || first.called) return;
        synchronized (first) {
            first.called = true;
            first.notify();
        }
    }

    public final synchronized int queueLength() {
        int length = 0;
        for (Ticket t = first; t != null; t = t.next) length++;
        return length;
    }

    public final synchronized boolean isQueued(Thread thread) {
        Ticket t = first;
        while (t != null && t.thread != thread) t = t.next;
        return t != null;
    }
}
