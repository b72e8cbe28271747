// Each thread has a stack of its own, and all of them share one heap.
//
// Three workers run the same method. Its local variable is each worker's own;
// the tally that it points to is one object, which they take turns to change.
//
//JAVA 8
//JAVA_OPTIONS -Xmx20m -XX:+UseSerialGC

public class Threads {
    static class Tally {
        private int total;

        synchronized int add(int amount) {
            total += amount;
            return total;
        }
    }

    static class Worker extends Thread {
        final Tally tally;
        final int step;

        Worker(Tally tally, int step) {
            super("worker-" + step);
            this.tally = tally;
            this.step = step;
        }

        @Override
        public void run() {
            try {
                Thread.sleep(100 * step);
                int own = 0;
                for (int turn = 0; turn < 2; turn++) {
                    own += step;
                    int shared = tally.add(step);
                    System.out.println(getName() + ": " + own + " on its stack, " + shared + " in the heap");
                    Thread.sleep(300);
                }
            } catch (InterruptedException e) {
                System.out.println(getName() + " was interrupted");
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Tally tally = new Tally();
        Worker[] workers = {new Worker(tally, 1), new Worker(tally, 2), new Worker(tally, 3)};
        for (Worker worker : workers) {
            worker.start();
        }
        for (Worker worker : workers) {
            worker.join();
        }
        System.out.println("main: the workers' stacks are gone, and the heap still says " + tally.add(0));
    }
}
