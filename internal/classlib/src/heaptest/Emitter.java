package heaptest;

import java.lang.management.PlatformManagedObject;
import javax.management.ListenerNotFoundException;
import javax.management.NotificationEmitter;
import javax.management.NotificationFilter;
import javax.management.NotificationListener;

/** A bean that has listeners. The beans are made anew for each request, so the notifier keeps those. */
public interface Emitter extends NotificationEmitter, PlatformManagedObject {
    default void addNotificationListener(NotificationListener listener, NotificationFilter filter, Object handback) {
        Notifier.add(new Notifier.Entry(getObjectName(), listener, filter, handback));
    }

    default void removeNotificationListener(NotificationListener listener) throws ListenerNotFoundException {
        if (!Notifier.ENTRIES.removeIf(entry -> entry.bean().equals(getObjectName()) && entry.listener() == listener)) {
            throw new ListenerNotFoundException("Listener not registered");
        }
    }

    default void removeNotificationListener(NotificationListener listener, NotificationFilter filter, Object handback) throws ListenerNotFoundException {
        if (Notifier.ENTRIES.remove(new Notifier.Entry(getObjectName(), listener, filter, handback))) return;
        boolean known = Notifier.ENTRIES.stream().anyMatch(entry -> entry.bean().equals(getObjectName()) && entry.listener() == listener);
        throw new ListenerNotFoundException(known ? "Listener not registered with this filter and handback" : "Listener not registered");
    }
}
