package java.util.concurrent;

//#if !Library.FlatConcurrentMap
//#rename Node HashEntry
//#rename val value
//#endif
import heaptest.HashedNode;
import heaptest.RedBlack;

/** An entry in a ConcurrentHashMap$TreeBin. */
final class ConcurrentHashMap$TreeNode<K, V> extends ConcurrentHashMap.Node<K, V> implements HashedNode {
    private RedBlack parent, left, right;
    ConcurrentHashMap$TreeNode<K, V> prev;
    private boolean red;

    ConcurrentHashMap$TreeNode(int hash, K key, V value) { super(hash, key, value, null); }

    public int hash() { return hash; }
    public Object key() { return key; }
    public RedBlack parent() { return parent; }
    public RedBlack child(boolean side) { return side ? right : left; }
    public boolean isRed() { return red; }
    public void setParent(RedBlack above) { parent = above; }
    public void setRed(boolean red) { this.red = red; }

    public void setChild(boolean side, RedBlack child) {
        if (side) right = child;
        else left = child;
    }
}
