package java.beans;

public class PropertyChangeEvent extends java.util.EventObject {
    private final String propertyName;
    private final Object oldValue, newValue;

    public PropertyChangeEvent(Object source, String propertyName, Object oldValue, Object newValue) {
        super(source);
        this.propertyName = propertyName;
        this.oldValue = oldValue;
        this.newValue = newValue;
    }

    public String getPropertyName() { return propertyName; }
    public Object getOldValue() { return oldValue; }
    public Object getNewValue() { return newValue; }

    public String toString() {
        return getClass().getName() + "[propertyName=" + propertyName + "; oldValue=" + oldValue + "; newValue=" + newValue + "; propagationId=null; source=" + getSource() + "]";
    }

    private Object propagationId;

    public Object getPropagationId() { return propagationId; }
    public void setPropagationId(Object propagationId) { this.propagationId = propagationId; }
}
