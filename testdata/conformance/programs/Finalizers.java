/** Large objects with finalizers need two collections. */
public class Finalizers {
    static volatile int finalized;
    final byte[] payload = new byte[700 * 1024];

    @Override
    protected void finalize() {
        finalized++;
    }

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < 5; i++) {
            new Finalizers();
        }
        System.gc();
        Thread.sleep(300);
        System.out.println("finalized " + finalized);
        System.gc();
    }
}
