import java.util.*;

// Rare forms that javac accepts.
class Accepted<E> {
    class Inner<X> {}
    enum None { , }

    Map<?, ?> anyOrdered = new TreeMap<>(Comparator.reverseOrder());

    boolean raw(Object o) { return o instanceof Inner; }

    interface Lists { List<String> get(); }
    interface Queues { Queue<String> get(); }
    interface Linked { LinkedList<String> get(); }
    interface All extends Lists, Queues, Linked {}

    interface Reads { void run() throws java.io.IOException, InterruptedException; }
    interface Waits { void run() throws InterruptedException, CloneNotSupportedException; }
    interface Both extends Reads, Waits {}

    void shared(Both both) throws InterruptedException { both.run(); }
}
