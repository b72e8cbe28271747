import java.io.IOException;
import java.util.concurrent.Callable;

class Exceptions {
    static void io() throws IOException { }

    void sleeps() {
        Thread.sleep(1); // ERROR unreported exception InterruptedException
    }

    void throwsIt() {
        throw new Exception(); // ERROR unreported exception Exception
    }

    void declares() throws Exception { io(); }

    void wrongCatch() {
        try {
            io(); // ERROR unreported exception IOException
        } catch (RuntimeException e) { }
    }

    void neverThrown() {
        try {
            System.gc();
        } catch (IOException e) { // ERROR never thrown in body
        } catch (Exception e) { }
    }

    void shadowed() {
        try {
            io();
        } catch (Exception e) {
        } catch (IOException e) { } // ERROR has already been caught
    }

    void preciseRethrow() throws IOException {
        try { io(); } catch (Exception e) { throw e; }
    }

    void impreciseRethrow() throws IOException {
        try {
            io();
        } catch (Exception e) {
            e = new Exception();
            throw e; // ERROR unreported exception Exception
        }
    }

    void swallowedByFinally() { try { io(); } finally { return; } }

    void lambdas() throws Exception {
        Runnable r = () -> Thread.sleep(1); // ERROR unreported exception InterruptedException
        Callable<Integer> c = () -> { io(); return 1; };
    }

    void resources(AutoCloseable given) {
        try (AutoCloseable resource = given) { } // ERROR unreported exception Exception
    }

    interface Task<E extends Exception> { void run() throws E; }

    static <E extends Exception> void run(Task<E> task) throws E { task.run(); }

    void inferred() {
        run(() -> { });
        run(() -> { try { io(); } catch (IOException e) { } });
        run(() -> io()); // ERROR unreported exception IOException
        run(Exceptions::io); // ERROR unreported exception IOException
    }

    static class Risky { Risky() throws IOException { } }

    static class Heir extends Risky { } // ERROR unreported exception IOException

    static class Holder {
        static Object shared = new Risky(); // ERROR unreported exception IOException
        Object own = new Risky();

        Holder() throws IOException { }
    }

    Object anonymous() throws IOException { return new Object() { { io(); } }; }
}
