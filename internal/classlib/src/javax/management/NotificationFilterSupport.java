package javax.management;

import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

public class NotificationFilterSupport implements NotificationFilter {
    private final Set<String> prefixes = new CopyOnWriteArraySet<>();

    public boolean isNotificationEnabled(Notification notification) { return prefixes.stream().anyMatch(notification.getType()::startsWith); }
    public void disableType(String prefix) { prefixes.remove(prefix); }
    public void disableAllTypes() { prefixes.clear(); }

    public void enableType(String prefix) {
        if (prefix == null) throw new IllegalArgumentException("The prefix cannot be null.");
        prefixes.add(prefix);
    }
}
