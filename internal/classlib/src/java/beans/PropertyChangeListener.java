package java.beans;

public interface PropertyChangeListener extends java.util.EventListener {
    void propertyChange(PropertyChangeEvent event);
}
