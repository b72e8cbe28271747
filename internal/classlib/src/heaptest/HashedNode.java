package heaptest;

/** A node in a hash table's bucket that has become a tree. The order is by hash, then by the keys' own, if they have one. */
public interface HashedNode extends RedBlack {
    int hash();
    Object key();

    /** Where a key lies from a node; 0 if nothing tells. */
    private static int direction(HashedNode node, int hash, Object key) {
        if (hash != node.hash()) return hash < node.hash() ? -1 : 1;
        Object other = node.key();
        boolean ordered = key instanceof Comparable && other != null && key.getClass() == other.getClass() && comparesItself(key);
        return ordered ? ((Comparable<Object>) key).compareTo(other) : 0;
    }

    /** Whether the key's very class, and not one above it, is what declares itself comparable. */
    private static boolean comparesItself(Object key) { return key instanceof String || key instanceof Number || declaresComparable(key); }

    private static boolean declaresComparable(Object key) {
        Class<?> above = key.getClass().getSuperclass();
        return above == Object.class || !Comparable.class.isAssignableFrom(above);
    }

    static RedBlack search(RedBlack root, int hash, Object key) {
        for (HashedNode node = (HashedNode) root; node != null; ) {
            if (node.hash() == hash && java.util.Objects.equals(key, node.key())) return node;
            int direction = direction(node, hash, key);
            RedBlack found = direction == 0 ? search(node.child(true), hash, key) : null;
            if (found != null) return found;
            node = (HashedNode) node.child(direction > 0);
        }
        return null;
    }

    /** The side of a node to which a new one belongs. Identity settles a tie. */
    static boolean goesRight(HashedNode added, HashedNode node) {
        int direction = direction(node, added.hash(), added.key());
        return direction != 0 ? direction > 0 : System.identityHashCode(added.key()) > System.identityHashCode(node.key());
    }

    /** Hangs a new node in a tree, and returns the root. */
    static RedBlack plant(RedBlack root, HashedNode added) {
        RedBlack above = null;
        boolean right = false;
        for (RedBlack node = root; node != null; node = node.child(right)) right = goesRight(added, (HashedNode) (above = node));
        return RedBlack.insert(root, above, right, added);
    }

    /** Whether a tree is so small that a removal turns it back into a chain. */
    static boolean isLow(RedBlack root) { return root.child(true) == null || root.child(false) == null || root.child(false).child(false) == null; }
}
