package java.util;

/**
 * A HashMap entry in a bucket that has become a tree, as buckets of more than eight do from JDK 8.
 * The entries stay chained, root first and each newcomer after its parent, and that is the order of iteration.
 */
final class TreeBucket<K, V> extends LinkedHashMap.Entry<K, V> implements RedBlack {
    private TreeBucket<K, V> up, left, right, previous;
    private boolean red;

    TreeBucket(int hash, K key, V value) { super(hash, key, value); }

    public RedBlack parent() { return up; }
    public RedBlack child(boolean side) { return side ? right : left; }
    public boolean isRed() { return red; }
    public void setParent(RedBlack parent) { up = (TreeBucket<K, V>) parent; }
    public void setRed(boolean red) { this.red = red; }

    public void setChild(boolean side, RedBlack child) {
        if (side) right = (TreeBucket<K, V>) child;
        else left = (TreeBucket<K, V>) child;
    }

    private TreeBucket<K, V> root() {
        TreeBucket<K, V> node = this;
        while (node.up != null) node = node.up;
        return node;
    }

    /** Where a key lies from this entry: by hash, then by its natural order; 0 if neither tells. */
    private int direction(int otherHash, Object other) {
        if (otherHash != hash) return otherHash < hash ? -1 : 1;
        boolean ordered = other instanceof Comparable && key != null && key.getClass() == other.getClass();
        return ordered ? ((Comparable<Object>) other).compareTo(key) : 0;
    }

    HashMap.Node<K, V> find(int wantedHash, Object wanted) {
        return search(root(), wantedHash, wanted);
    }

    private static <K, V> TreeBucket<K, V> search(TreeBucket<K, V> node, int hash, Object key) {
        while (node != null) {
            if (node.hash == hash && Objects.equals(key, node.key)) return node;
            int direction = node.direction(hash, key);
            TreeBucket<K, V> found = direction == 0 ? search(node.right, hash, key) : null;
            if (found != null) return found;
            node = direction > 0 ? node.right : node.left;
        }
        return null;
    }

    /** Hangs this entry in a tree and returns the root. A newcomer is also chained after its parent. */
    private TreeBucket<K, V> plant(TreeBucket<K, V> root, boolean newcomer) {
        up = left = right = null;
        red = false;
        TreeBucket<K, V> parent = null;
        int direction = 0;
        for (TreeBucket<K, V> node = root; node != null; node = direction > 0 ? node.right : node.left) {
            parent = node;
            direction = node.direction(hash, key);
            if (direction == 0) direction = System.identityHashCode(key) <= System.identityHashCode(node.key) ? -1 : 1;
        }
        if (newcomer) {
            chain(this, parent.next);
            chain(parent, this);
        }
        return (TreeBucket<K, V>) RedBlack.insert(root, parent, direction > 0, this);
    }

    private static <K, V> void chain(TreeBucket<K, V> first, HashMap.Node<K, V> second) {
        if (first != null) first.next = second;
        if (second != null) ((TreeBucket<K, V>) second).previous = first;
    }

    private void leadChain(HashMap.Node<K, V>[] table) {
        if (previous == null) return;
        int index = hash & table.length - 1;
        chain(previous, next);
        chain(this, table[index]);
        previous = null;
        table[index] = this;
    }

    static <K, V> HashMap.Node<K, V> add(HashMap.Node<K, V>[] table, TreeBucket<K, V> node) {
        node.plant(((TreeBucket<K, V>) table[node.hash & table.length - 1]).root(), true).leadChain(table);
        return node;
    }

    private static <K, V> void build(HashMap.Node<K, V>[] table, int index) {
        TreeBucket<K, V> root = null;
        for (HashMap.Node<K, V> node = table[index]; node != null; node = node.next) {
            root = ((TreeBucket<K, V>) node).plant(root, false);
        }
        root.leadChain(table);
    }

    /** Turns a chain into a tree, and returns what has become of one of its entries. */
    static <K, V> HashMap.Node<K, V> convert(HashMap<K, V> map, int index, HashMap.Node<K, V> tracked) {
        TreeBucket<K, V> first = null, last = null;
        for (HashMap.Node<K, V> old = map.buckets[index]; old != null; old = old.next) {
            TreeBucket<K, V> node = new TreeBucket<K, V>(old.hash, old.key, old.value);
            map.nodeReplaced(old, node);
            if (old == tracked) tracked = node;
            if (first == null) first = node;
            chain(last, node);
            last = node;
        }
        map.buckets[index] = first;
        build(map.buckets, index);
        return tracked;
    }

    private static <K, V> void flatten(HashMap<K, V> map, int index) {
        HashMap.Node<K, V> last = null;
        for (HashMap.Node<K, V> old = map.buckets[index]; old != null; old = old.next) {
            HashMap.Node<K, V> node = map.remakeNode(old);
            map.nodeReplaced(old, node);
            if (last == null) map.buckets[index] = node;
            else last.next = node;
            last = node;
        }
    }

    /** Repairs the two buckets between which a growing table has parted a tree's chain. */
    static <K, V> void afterSplit(HashMap<K, V> map, int low, int high) {
        boolean parted = map.buckets[low] != null && map.buckets[high] != null;
        repair(map, low, parted);
        repair(map, high, parted);
    }

    private static <K, V> void repair(HashMap<K, V> map, int index, boolean parted) {
        int length = 0;
        TreeBucket<K, V> last = null;
        for (HashMap.Node<K, V> node = map.buckets[index]; node != null; node = node.next, length++) {
            chain(last, node);
            last = (TreeBucket<K, V>) node;
        }
        if (length <= 6) flatten(map, index);
        else if (parted) build(map.buckets, index);
    }

    /** Under an iterator the other entries must keep their identity and their order. */
    void removeFrom(HashMap<K, V> map, boolean iterating) {
        int index = hash & map.buckets.length - 1;
        if (previous == null) map.buckets[index] = next;
        chain(previous, next);
        TreeBucket<K, V> root = root();
        if (!iterating && (root.right == null || root.left == null || root.left.left == null)) {
            flatten(map, index);
            return;
        }
        root = (TreeBucket<K, V>) RedBlack.delete(root, this);
        if (!iterating) root.leadChain(map.buckets);
    }
}
