package heaptest;

/**
 * A node of a red-black tree, and the textbook's rebalancing, written once for both sides.
 * Searches read the nodes' own fields; only changes of shape come through here.
 */
public interface RedBlack {
    RedBlack parent();
    RedBlack child(boolean right);
    boolean isRed();
    void setParent(RedBlack parent);
    void setChild(boolean right, RedBlack child);
    void setRed(boolean red);

    private static boolean red(RedBlack node) { return node != null && node.isRed(); }

    private static void attach(RedBlack parent, boolean right, RedBlack child) {
        parent.setChild(right, child);
        if (child != null) child.setParent(parent);
    }

    /** Hangs a subtree where another hung, and returns the root. */
    private static RedBlack transplant(RedBlack root, RedBlack old, RedBlack replacement) {
        RedBlack parent = old.parent();
        if (replacement != null) replacement.setParent(parent);
        if (parent == null) return replacement;
        parent.setChild(parent.child(true) == old, replacement);
        return root;
    }

    /** Moves a node down to the given side, and returns the root. */
    private static RedBlack rotate(RedBlack root, RedBlack node, boolean right) {
        RedBlack rising = node.child(!right);
        attach(node, !right, rising.child(right));
        root = transplant(root, node, rising);
        attach(rising, right, node);
        return root;
    }

    /** Adds a leaf under a parent, which is null in an empty tree, and returns the root. */
    static RedBlack insert(RedBlack root, RedBlack parent, boolean right, RedBlack node) {
        if (parent == null) return node;
        attach(parent, right, node);
        node.setRed(true);
        while (parent != null && parent.isRed()) {
            RedBlack grandparent = parent.parent();
            boolean side = grandparent.child(true) == parent;
            RedBlack uncle = grandparent.child(!side);
            grandparent.setRed(true);
            if (!red(uncle)) {
                if (parent.child(!side) == node) {
                    root = rotate(root, parent, side);
                    parent = node;
                }
                parent.setRed(false);
                return rotate(root, grandparent, !side);
            }
            parent.setRed(false);
            uncle.setRed(false);
            node = grandparent;
            parent = node.parent();
        }
        root.setRed(false);
        return root;
    }

    /** Takes a node out, and returns the root. A node with two children gives its place to its successor. */
    static RedBlack delete(RedBlack root, RedBlack node) {
        RedBlack left = node.child(false), right = node.child(true);
        RedBlack leaving = node;
        if (left != null && right != null) {
            for (leaving = right; leaving.child(false) != null; ) leaving = leaving.child(false);
        }
        RedBlack orphan = leaving.child(leaving.child(false) == null), parent = leaving.parent();
        boolean lostBlack = !leaving.isRed();
        root = transplant(root, leaving, orphan);
        if (leaving != node) {
            root = transplant(root, node, leaving);
            attach(leaving, false, left);
            attach(leaving, true, node.child(true));
            leaving.setRed(node.isRed());
            if (parent == node) parent = leaving;
        }
        node.setParent(null);
        node.setChild(false, null);
        node.setChild(true, null);
        return lostBlack ? restoreBlack(root, parent, orphan) : root;
    }

    /** Makes up for the black node that the paths through a subtree, which may be empty, have lost. */
    private static RedBlack restoreBlack(RedBlack root, RedBlack parent, RedBlack node) {
        while (parent != null && !red(node)) {
            boolean side = parent.child(false) != node;
            RedBlack sibling = parent.child(!side);
            if (sibling.isRed()) {
                sibling.setRed(false);
                parent.setRed(true);
                root = rotate(root, parent, side);
                sibling = parent.child(!side);
            }
            if (!red(sibling.child(!side))) {
                sibling.setRed(true);
                if (!red(sibling.child(side))) {
                    node = parent;
                    parent = node.parent();
                    continue;
                }
                root = rotate(root, sibling, !side);
                sibling = parent.child(!side);
            }
            sibling.setRed(parent.isRed());
            parent.setRed(false);
            sibling.child(!side).setRed(false);
            return rotate(root, parent, side);
        }
        if (node != null) node.setRed(false);
        return root;
    }
}
