package heaptest;

/** The queue of threads in front of a lock or a semaphore. Subclasses keep their state under the gate's monitor. */
public abstract class Gate {
    private static final class Ticket {
        Thread thread;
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

    public final synchronized void enter(int amount) {
        if ((first == null || !yields(amount)) && admit(amount)) return;
        try {
            queueUp(amount, Deadline.NEVER, false);
        } catch (InterruptedException e) {
            throw new InternalError();
        }
    }

    public final synchronized boolean enter(int amount, long deadline) throws InterruptedException {
        Deadline.checkInterrupt();
        return (first == null || !yields(amount)) && admit(amount) || queueUp(amount, deadline, true);
    }

    private boolean queueUp(int amount, long deadline, boolean interruptible) throws InterruptedException {
        Ticket ticket = new Ticket();
        ticket.thread = Thread.currentThread();
        if (last == null) first = ticket;
        else last.next = ticket;
        last = ticket;
        boolean interrupted = false;
        try {
            while (ticket != first || !admit(amount)) {
                try {
                    if (!Deadline.await(this, deadline)) return false;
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

    private void leave(Ticket ticket) {
        Ticket before = null;
        for (Ticket t = first; t != ticket; t = t.next) before = t;
        if (before == null) first = ticket.next;
        else before.next = ticket.next;
        if (last == ticket) last = before;
        opened();
    }

    /** Lets the queue try again. */
    protected final void opened() {
        if (first != null) notifyAll();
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
