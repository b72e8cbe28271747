package java.util.concurrent;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
import heaptest.HashedNode;
import heaptest.RedBlack;
import java.util.concurrent.ConcurrentHashMap.Node;

/** A bucket of more than eight entries. They stay chained too, newcomers first, for iterators and for a reader that meets a writer. */
final class ConcurrentHashMap$TreeBin<K, V> extends Node<K, V> {
    private RedBlack root;
    ConcurrentHashMap$TreeNode<K, V> first;
    /** Counts the starts and the ends of changes, so it is odd during one. */
    private int lockState;
    private Thread waiter; // only takes its room

    private ConcurrentHashMap$TreeBin(ConcurrentHashMap$TreeNode<K, V> chain) {
        super(ConcurrentHashMap.TREE, null, null, null);
        first = chain;
        for (Node<K, V> node = chain; node != null; node = node.next) root = HashedNode.plant(root, (HashedNode) node);
    }

    static <K, V> Node<K, V> of(Node<K, V> chain) { return new ConcurrentHashMap$TreeBin<K, V>(copies(chain, 0, 0)); }

    /** New nodes for those of a chain whose hashes have a bit, or lack it. */
    private static <K, V> ConcurrentHashMap$TreeNode<K, V> copies(Node<K, V> old, int bit, int wanted) {
        ConcurrentHashMap$TreeNode<K, V> head = null, last = null;
        for (; old != null; old = old.next) {
            if ((old.hash & bit) != wanted) continue;
            ConcurrentHashMap$TreeNode<K, V> node = new ConcurrentHashMap$TreeNode<K, V>(old.hash, old.key, old.val);
            chain(last, node);
            if (head == null) head = node;
            last = node;
        }
        return head;
    }

    private static <K, V> void chain(ConcurrentHashMap$TreeNode<K, V> before, Node<K, V> after) {
        if (before != null) before.next = after;
        if (after != null) ((ConcurrentHashMap$TreeNode<K, V>) after).prev = before;
    }

    private static <K, V> Node<K, V> flattened(Node<K, V> old) {
        return old == null ? null : new Node<K, V>(old.hash, old.key, old.val, flattened(old.next));
    }

    Node<K, V> find(int wantedHash, Object wanted) {
        int before = lockState;
        RedBlack found = before % 2 == 0 ? HashedNode.search(root, wantedHash, wanted) : null;
        return found != null || before % 2 == 0 && before == lockState ? (Node<K, V>) found : ConcurrentHashMap.inChain(first, wantedHash, wanted);
    }

    void add(int addedHash, K added, V value) {
        ConcurrentHashMap$TreeNode<K, V> node = new ConcurrentHashMap$TreeNode<K, V>(addedHash, added, value);
        lockState++;
        try {
            root = HashedNode.plant(root, node);
            chain(node, first);
            first = node;
        } finally {
            lockState++;
        }
    }

    /** Takes an entry out, and returns the bucket, which is a plain chain again if the tree was low. */
    Node<K, V> without(Node<K, V> entry) {
        ConcurrentHashMap$TreeNode<K, V> node = (ConcurrentHashMap$TreeNode<K, V>) entry;
        lockState++;
        if (node == first) first = (ConcurrentHashMap$TreeNode<K, V>) node.next;
        chain(node.prev, node.next);
        if (HashedNode.isLow(root)) return flattened(first);
        root = RedBlack.delete(root, node);
        lockState++;
        return this;
    }

    /** Parts the entries between two buckets of a table of twice the length. */
    void split(Node<K, V>[] larger, int index) {
        int bit = larger.length / 2;
        ConcurrentHashMap$TreeNode<K, V> low = copies(first, bit, 0), high = copies(first, bit, bit);
        larger[index] = bucket(low, high != null);
        larger[index + bit] = bucket(high, low != null);
    }

    private Node<K, V> bucket(ConcurrentHashMap$TreeNode<K, V> chain, boolean parted) {
        int length = 0;
        for (Node<K, V> node = chain; node != null; node = node.next) length++;
        return length <= 6 ? flattened(chain) : parted ? new ConcurrentHashMap$TreeBin<K, V>(chain) : this;
    }
}
