/** Leaks small objects until it dies. */
public class NodeLeak {
    static class Event {
        final long[] data = new long[14];
        Event previous;
    }

    static Event newest;
    static Event passing;

    public static void main(String[] args) {
        try {
            while (true) {
                Event event = new Event();
                event.previous = newest;
                newest = event;
                passing = new Event();
            }
        } catch (OutOfMemoryError e) {
            newest = null;
            System.out.println("out of memory");
        }
    }
}
