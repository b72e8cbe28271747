public class Interrupts {
    static volatile boolean stop;

    public static void main(String[] args) throws InterruptedException {
        Thread sleeper = new Thread(() -> {
            try {
                Thread.sleep(1_000_000);
            } catch (InterruptedException e) {
                System.out.println(Thread.currentThread().getName() + " " + e.getMessage() + " " + Thread.interrupted());
            }
        }, "sleeper");
        System.out.println(sleeper.getState());
        sleeper.start();
        sleeper.interrupt();
        sleeper.join();
        Thread spinner = new Thread(() -> { while (!stop) {} });
        spinner.start();
        Thread.sleep(5);
        stop = true;
        spinner.join();
        Thread daemon = new Thread(() -> { while (true) Thread.yield(); });
        daemon.setDaemon(true);
        daemon.start();
        System.out.println(sleeper.getState() + " " + spinner.getName() + " " + spinner.isAlive());
    }
}
