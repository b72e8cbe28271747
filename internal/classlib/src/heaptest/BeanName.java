package heaptest;

public final class BeanName extends javax.management.ObjectName {
    public BeanName(String domain, String properties) { super(domain, properties); }
}
