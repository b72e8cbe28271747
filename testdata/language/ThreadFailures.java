public class ThreadFailures {
    static final ThreadLocal<StringBuilder> LOCAL = ThreadLocal.withInitial(StringBuilder::new);

    public static void main(String[] args) throws InterruptedException {
        LOCAL.get().append("main");
        Thread handled = new Thread(() -> { throw new IllegalStateException(LOCAL.get().append("own").toString()); }, "handled");
        handled.setUncaughtExceptionHandler((thread, e) -> System.out.println(thread.getName() + " " + e));
        handled.start();
        handled.join();
        Thread unhandled = new Thread("unhandled") {
            @Override public void run() { throw new Error("lost"); }
        };
        unhandled.start();
        unhandled.join();
        System.out.println(LOCAL.get());
    }
}
