package java.lang;

import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;

/** A real one keeps each value in its class. This one's table holds the classes weakly, but the values strongly. */
public abstract class ClassValue<T> {
    private final Map<Class<?>, T> values = Collections.synchronizedMap(new WeakHashMap<>());

    protected ClassValue() {}

    protected abstract T computeValue(Class<?> type);

    public T get(Class<?> type) {
        if (values.containsKey(type)) return values.get(type);
        // Only a proxy class can be unloaded, and there the difference would show as a leak.
        if (java.lang.reflect.Proxy.isProxyClass(type)) throw heaptest.VM.notSimulated("a ClassValue for a proxy class");
        T value = computeValue(type);
        values.putIfAbsent(type, value);
        return values.get(type);
    }

    public void remove(Class<?> type) { values.remove(type); }
}
