import java.util.*;

public class Iterables {
    static class Tree<T extends Comparable<T>> implements Iterable<T> {
        private class Node {
            T value;
            Node left, right;
            Node(T value) { this.value = value; }
        }

        private Node root;

        void add(T value) { root = add(root, value); }

        private Node add(Node node, T value) {
            if (node == null) return new Node(value);
            if (value.compareTo(node.value) < 0) node.left = add(node.left, value); else node.right = add(node.right, value);
            return node;
        }

        public Iterator<T> iterator() {
            Deque<Node> path = new ArrayDeque<>();
            return new Iterator<>() {
                { descend(root); }
                private void descend(Node node) { for (; node != null; node = node.left) path.push(node); }
                public boolean hasNext() { return !path.isEmpty(); }
                public T next() { Node node = path.pop(); descend(node.right); return node.value; }
            };
        }
    }

    public static void main(String[] args) {
        Tree<Integer> tree = new Tree<>();
        for (int n : new int[] {5, 200, 1, 7, 300, 2}) tree.add(n);
        for (int n : tree) System.out.print(n + " ");
        tree.forEach(System.out::println);
    }
}
