package java.util;

import heaptest.HashedNode;
import heaptest.RedBlack;

/**
 * A HashMap entry in a bucket that has become a tree, as buckets of more than eight do from JDK 8.
 * The entries stay chained, root first and each newcomer after its parent, and that is the order of iteration.
 */
final class HashMap$TreeNode<K, V> extends LinkedHashMap.Entry<K, V> implements HashedNode {
    private HashMap$TreeNode<K, V> parent, left, right, prev;
    private boolean red;

    HashMap$TreeNode(int hash, K key, V value) { super(hash, key, value); }

    public int hash() { return hash; }
    public Object key() { return key; }
    public RedBlack parent() { return parent; }
    public RedBlack child(boolean side) { return side ? right : left; }
    public boolean isRed() { return red; }
    public void setParent(RedBlack above) { parent = (HashMap$TreeNode<K, V>) above; }
    public void setRed(boolean red) { this.red = red; }

    public void setChild(boolean side, RedBlack child) {
        if (side) right = (HashMap$TreeNode<K, V>) child;
        else left = (HashMap$TreeNode<K, V>) child;
    }

    private HashMap$TreeNode<K, V> root() {
        HashMap$TreeNode<K, V> node = this;
        while (node.parent != null) node = node.parent;
        return node;
    }

    HashMap.Node<K, V> find(int wantedHash, Object wanted) { return (HashMap.Node<K, V>) HashedNode.search(root(), wantedHash, wanted); }

    /** Hangs this entry in a tree and returns the root. A newcomer is also chained after its parent. */
    private HashMap$TreeNode<K, V> plant(HashMap$TreeNode<K, V> root, boolean newcomer) {
        parent = left = right = null;
        red = false;
        HashMap$TreeNode<K, V> above = null;
        boolean side = false;
        for (HashMap$TreeNode<K, V> node = root; node != null; node = side ? node.right : node.left) {
            above = node;
            side = HashedNode.goesRight(this, node);
        }
        if (newcomer) {
            chain(this, above.next);
            chain(above, this);
        }
        return (HashMap$TreeNode<K, V>) RedBlack.insert(root, above, side, this);
    }

    private static <K, V> void chain(HashMap$TreeNode<K, V> first, HashMap.Node<K, V> second) {
        if (first != null) first.next = second;
        if (second != null) ((HashMap$TreeNode<K, V>) second).prev = first;
    }

    private void leadChain(HashMap.Node<K, V>[] table) {
        if (prev == null) return;
        int index = hash & table.length - 1;
        chain(prev, next);
        chain(this, table[index]);
        prev = null;
        table[index] = this;
    }

    static <K, V> HashMap.Node<K, V> add(HashMap.Node<K, V>[] table, HashMap$TreeNode<K, V> node) {
        node.plant(((HashMap$TreeNode<K, V>) table[node.hash & table.length - 1]).root(), true).leadChain(table);
        return node;
    }

    private static <K, V> void build(HashMap.Node<K, V>[] table, int index) {
        HashMap$TreeNode<K, V> root = null;
        for (HashMap.Node<K, V> node = table[index]; node != null; node = node.next) {
            root = ((HashMap$TreeNode<K, V>) node).plant(root, false);
        }
        root.leadChain(table);
    }

    /** Turns a chain into a tree, and returns what has become of one of its entries. */
    static <K, V> HashMap.Node<K, V> convert(HashMap<K, V> map, int index, HashMap.Node<K, V> tracked) {
        HashMap$TreeNode<K, V> first = null, last = null;
        for (HashMap.Node<K, V> old = map.table[index]; old != null; old = old.next) {
            HashMap$TreeNode<K, V> node = new HashMap$TreeNode<K, V>(old.hash, old.key, old.value);
            map.nodeReplaced(old, node);
            if (old == tracked) tracked = node;
            if (first == null) first = node;
            chain(last, node);
            last = node;
        }
        map.table[index] = first;
        build(map.table, index);
        return tracked;
    }

    private static <K, V> void flatten(HashMap<K, V> map, int index) {
        HashMap.Node<K, V> last = null;
        for (HashMap.Node<K, V> old = map.table[index]; old != null; old = old.next) {
            HashMap.Node<K, V> node = map.remakeNode(old);
            map.nodeReplaced(old, node);
            if (last == null) map.table[index] = node;
            else last.next = node;
            last = node;
        }
    }

    /** Repairs the two buckets between which a growing table has parted a tree's chain. */
    static <K, V> void afterSplit(HashMap<K, V> map, int low, int high) {
        boolean parted = map.table[low] != null && map.table[high] != null;
        repair(map, low, parted);
        repair(map, high, parted);
    }

    private static <K, V> void repair(HashMap<K, V> map, int index, boolean parted) {
        int length = 0;
        HashMap$TreeNode<K, V> last = null;
        for (HashMap.Node<K, V> node = map.table[index]; node != null; node = node.next, length++) {
            chain(last, node);
            last = (HashMap$TreeNode<K, V>) node;
        }
        if (length <= 6) flatten(map, index);
        else if (parted) build(map.table, index);
    }

    /** Under an iterator the other entries must keep their identity and their order. */
    void removeFrom(HashMap<K, V> map, boolean iterating) {
        int index = hash & map.table.length - 1;
        if (prev == null) map.table[index] = next;
        chain(prev, next);
        HashMap$TreeNode<K, V> root = root();
        if (!iterating && HashedNode.isLow(root)) {
            flatten(map, index);
            return;
        }
        root = (HashMap$TreeNode<K, V>) RedBlack.delete(root, this);
        if (!iterating) root.leadChain(map.table);
    }
}
