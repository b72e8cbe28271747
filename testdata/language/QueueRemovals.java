import java.util.*;
import java.util.concurrent.*;

/** Queues that change under an iterator, or while remove is comparing an element. */
public class QueueRemovals {
    /** It equals the head of the queue, which another thread takes during the comparison. */
    static class Overtaken {
        final Queue<String> queue;
        String taken;

        Overtaken(Queue<String> queue) { this.queue = queue; }

        public boolean equals(Object element) {
            if (!"a".equals(element)) return false;
            Thread taker = new Thread(() -> taken = queue.poll());
            taker.start();
            try {
                taker.join();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
            return true;
        }
    }

    static void race(Queue<String> queue, boolean fromBack) {
        queue.addAll(List.of("a", "b"));
        Overtaken wanted = new Overtaken(queue);
        boolean removed = fromBack ? ((Deque<String>) queue).removeLastOccurrence(wanted) : queue.remove(wanted);
        System.out.println(queue.getClass().getSimpleName() + " removed " + removed + ", taken " + wanted.taken + ", left " + queue);
    }

    static Queue<String> queue(String letters) { return new ArrayBlockingQueue<>(6, false, List.of(letters.split("(?<=.)"))); }

    static Iterator<String> after(int steps, Queue<String> queue) {
        Iterator<String> iterator = queue.iterator();
        while (steps-- > 0) iterator.next();
        return iterator;
    }

    static void report(String what, Queue<String> queue, Iterator<String> iterator) {
        StringBuilder rest = new StringBuilder();
        for (int i = 0; i < 10 && iterator.hasNext(); i++) rest.append(iterator.next());
        System.out.println(what + ": " + queue + ", still to come " + rest);
    }

    static void iterators() {
        Queue<String> queue = queue("abc");
        queue.add(queue.peek());
        queue.add("d");
        Iterator<String> iterator = after(4, queue);
        iterator.remove();
        report("the second of two that are the same", queue, iterator);

        queue = queue("abc");
        iterator = after(1, queue);
        queue.add(queue.poll());
        iterator.remove();
        report("one that left and came back", queue, iterator);

        queue = queue("abcdef");
        iterator = after(3, queue);
        queue.remove("b");
        queue.remove("e");
        iterator.remove();
        report("removals on both sides", queue, iterator);

        queue = queue("abcdef");
        iterator = after(1, queue);
        for (int i = 0; i < 8; i++) queue.add(queue.poll());
        report("overtaken by the head", queue, iterator);
    }

    public static void main(String[] args) {
        race(new ConcurrentLinkedQueue<>(), false);
        race(new ConcurrentLinkedDeque<>(), false);
        race(new ConcurrentLinkedDeque<>(), true);
        race(new LinkedTransferQueue<>(), false);
        iterators();
    }
}
