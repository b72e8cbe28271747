package java.beans;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** Only for listeners to all properties. */
public class PropertyChangeSupport implements java.io.Serializable {
    private final Object source;
    private final List<PropertyChangeListener> listeners = new CopyOnWriteArrayList<PropertyChangeListener>();

    public PropertyChangeSupport(Object source) { this.source = Objects.requireNonNull(source); }

    public void addPropertyChangeListener(PropertyChangeListener listener) { if (listener != null) listeners.add(listener); }
    public void removePropertyChangeListener(PropertyChangeListener listener) { listeners.remove(listener); }
    public PropertyChangeListener[] getPropertyChangeListeners() { return listeners.toArray(new PropertyChangeListener[0]); }
    public void firePropertyChange(String name, Object before, Object after) { firePropertyChange(new PropertyChangeEvent(source, name, before, after)); }

    public void firePropertyChange(PropertyChangeEvent event) {
        if (event.getOldValue() != null && event.getOldValue().equals(event.getNewValue())) return;
        for (PropertyChangeListener listener : listeners) listener.propertyChange(event);
    }
}
