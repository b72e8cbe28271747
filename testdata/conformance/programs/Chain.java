/** Builds linked lists, and drops each when the next is done. Arguments: lists, thousands of nodes in each, pause in ms for each 20,000. */
public class Chain {
    static class Node {
        Node next;
        long first, second, third;
    }

    static Node finished;

    public static void main(String[] args) throws InterruptedException {
        int nodes = Integer.parseInt(args[1]) * 1000;
        for (int list = Integer.parseInt(args[0]); list > 0; list--) {
            Node head = null;
            for (int i = 1; i <= nodes; i++) {
                Node node = new Node();
                node.next = head;
                head = node;
                if (i % 20000 == 0) {
                    Thread.sleep(Integer.parseInt(args[2]));
                }
            }
            finished = head;
        }
        System.out.println("last list kept: " + (finished != null));
    }
}
