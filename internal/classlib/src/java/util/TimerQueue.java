package java.util;

/** A timer's queue and the loop that serves it, which must not refer to the Timer. */
final class TimerQueue implements Runnable {
    private final PriorityQueue<TimerTask> tasks = new PriorityQueue<TimerTask>(128, (a, b) -> Long.compare(a.due, b.due));
    private boolean closed;

    synchronized void add(TimerTask task, long due, long period) {
        if (closed) throw new IllegalStateException("Timer already cancelled.");
        if (task.stage != TimerTask.FRESH) throw new IllegalStateException("Task already scheduled or cancelled");
        task.stage = TimerTask.WAITING;
        task.due = due;
        task.period = period;
        tasks.add(task);
        notifyAll();
    }

    synchronized void close(boolean dropTasks) {
        closed = true;
        if (dropTasks) tasks.clear();
        notifyAll();
    }

    synchronized int purge() {
        int before = tasks.size();
        tasks.removeIf(task -> task.stage == TimerTask.OVER);
        return before - tasks.size();
    }

    /** Waits until a task is due; null means that none will be. */
    private synchronized TimerTask nextDue() throws InterruptedException {
        while (!closed || !tasks.isEmpty()) {
            TimerTask task = tasks.peek();
            long now = System.currentTimeMillis();
            if (task == null) {
                wait();
            } else if (task.stage == TimerTask.OVER) {
                tasks.poll();
            } else if (task.due > now) {
                wait(task.due - now);
            } else {
                tasks.poll();
                task.due = task.period < 0 ? now - task.period : task.due + task.period;
                if (task.period == 0) task.stage = TimerTask.OVER;
                else tasks.add(task);
                return task;
            }
        }
        return null;
    }

    private boolean runNext() {
        try {
            TimerTask task = nextDue();
            if (task != null) task.run();
            return task != null;
        } catch (InterruptedException e) {
            return true; // a timer takes no notice
        }
    }

    public void run() {
        try {
            while (runNext()) continue;
        } finally {
            close(true);
        }
    }
}
