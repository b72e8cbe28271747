package java.util.concurrent;

import heaptest.Deadline;

public class CyclicBarrier {
    private static final int TIMED_OUT = -1;

    private static final class Round {
        int arrived;
        boolean broken;
    }

    private final int parties;
    private final Runnable action;
    private Round round = new Round();

    public CyclicBarrier(int parties) { this(parties, null); }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    private synchronized int arrive(long deadline) throws InterruptedException, BrokenBarrierException {
        Round mine = round;
        if (mine.broken) throw new BrokenBarrierException();
        int toCome = parties - ++mine.arrived;
        try {
            Deadline.checkInterrupt();
            if (toCome == 0) {
                if (action != null) action.run();
                round = new Round();
            }
            while (mine == round && !mine.broken) if (!Deadline.await(this, deadline)) return TIMED_OUT;
            if (mine.broken) throw new BrokenBarrierException();
            return toCome;
        } finally {
            // Whoever leaves a round that is not over breaks it.
            if (mine == round) mine.broken = true;
            if (toCome == 0 || mine.broken) notifyAll();
        }
    }

    public int await() throws InterruptedException, BrokenBarrierException { return arrive(Deadline.NEVER); }

    public int await(long timeout, TimeUnit unit) throws InterruptedException, BrokenBarrierException, TimeoutException {
        int toCome = arrive(Deadline.after(timeout, unit));
        if (toCome == TIMED_OUT) throw new TimeoutException();
        return toCome;
    }

    public synchronized void reset() {
        round.broken = true;
        round = new Round();
        notifyAll();
    }

    public int getParties() { return parties; }
    public synchronized boolean isBroken() { return round.broken; }
    public synchronized int getNumberWaiting() { return round.broken ? 0 : round.arrived; }
}
