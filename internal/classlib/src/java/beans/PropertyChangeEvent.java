package java.beans;

public class PropertyChangeEvent extends java.util.EventObject {
    private final String name;
    private final Object before, after;

    public PropertyChangeEvent(Object source, String name, Object before, Object after) {
        super(source);
        this.name = name;
        this.before = before;
        this.after = after;
    }

    public String getPropertyName() { return name; }
    public Object getOldValue() { return before; }
    public Object getNewValue() { return after; }

    public String toString() {
        return getClass().getName() + "[propertyName=" + name + "; oldValue=" + before + "; newValue=" + after + "; propagationId=null; source=" + getSource() + "]";
    }
}
