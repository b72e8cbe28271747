import java.util.*;

public class Queues {
    public static void main(String[] args) {
        Deque<Integer> deque = new ArrayDeque<>();
        Queue<Integer> priority = new PriorityQueue<>(Comparator.comparing((Integer n) -> n % 5).thenComparing(Comparator.naturalOrder()));
        Stack<Integer> stack = new Stack<>();
        for (int i = 0; i < 18; i++) {
            if (i % 2 == 0) deque.push(i); else deque.offer(i);
            priority.add(i);
            stack.push(i);
        }
        System.out.println(deque + " " + deque.pollLast() + " " + stack.pop() + stack.peek());
        System.out.println(priority + " " + priority.poll() + " " + priority.poll());
    }
}
