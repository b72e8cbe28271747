package heaptest;

public final class BeanName extends javax.management.ObjectName {
    public BeanName(String text) { super(text); }
}
