//JAVA 25
//JAVA_OPTIONS -XX:+UseSerialGC -Xmx32m
// Nothing ever reads these lists, and still every link must be allocated.
public class EndlessList {
    static class Node {
        Node next;

        Node(Node next) { this.next = next; }
    }

    static void nodes() {
        Node head = null;
        while (true) head = new Node(head);
    }

    static void arrays() {
        Object[] head = null;
        while (true) head = new Object[] {head};
    }

    static void loaded() {
        Node anchor = new Node(null);
        while (true) anchor.next = new Node(anchor.next);
    }

    static void fill(String name, Runnable filler) {
        for (int round = 0; round < 2; round++) {
            try {
                filler.run();
            } catch (OutOfMemoryError e) {
                System.out.println(name + ": " + e.getMessage());
            }
        }
    }

    public static void main(String[] args) {
        fill("nodes", EndlessList::nodes);
        fill("arrays", EndlessList::arrays);
        fill("loaded", EndlessList::loaded);
    }
}
