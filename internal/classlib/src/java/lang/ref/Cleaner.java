package java.lang.ref;

import java.util.concurrent.ThreadFactory;

/** Runs actions on a thread of its own, once the objects that they were registered for have died. */
public final class Cleaner {
    public interface Cleanable {
        void clean();
    }

    private static int unnamed;

    private final ReferenceQueue<Object> queue;

    /** The head of a ring that keeps the registrations alive; the cleaner's thread holds it. */
    private final Registration ring;

    private Cleaner() {
        queue = new ReferenceQueue<>();
        ring = new Registration(null, null, null, null);
    }

    public static Cleaner create() {
        return create(work -> {
            Thread thread = new Thread(work, "Cleaner-".concat(Integer.toString(unnamed++)));
            thread.setPriority(Thread.MAX_PRIORITY - 2);
            return thread;
        });
    }

    public static Cleaner create(ThreadFactory factory) {
        Cleaner cleaner = new Cleaner();
        Thread thread = factory.newThread(cleaner::work);
        thread.setDaemon(true);
        thread.start();
        return cleaner;
    }

    private void work() {
        while (true) {
            try {
                ((Registration) queue.remove()).clean();
            } catch (Throwable ignored) {
                // A cleaner ignores what an action throws.
            }
        }
    }

    public Cleanable register(Object object, Runnable action) {
        if (object == null || action == null) {
            throw new NullPointerException(object == null ? "obj" : "action");
        }
        return new Registration(object, queue, ring, action);
    }

    private static final class Registration extends PhantomReference<Object> implements Cleanable {
        private final Registration ring;
        private final Runnable action;
        private Registration before = this;
        private Registration after = this;

        Registration(Object object, ReferenceQueue<Object> queue, Registration ring, Runnable action) {
            super(object, queue);
            this.ring = ring;
            this.action = action;
            if (ring != null) {
                synchronized (ring) {
                    before = ring;
                    after = ring.after;
                    after.before = this;
                    ring.after = this;
                }
            }
        }

        @Override
        public void clean() {
            synchronized (ring) {
                if (after == this) {
                    return;
                }
                before.after = after;
                after.before = before;
                before = this;
                after = this;
            }
            clear();
            action.run();
        }
    }
}
