package jdk.internal.vm;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A pool's entry in the JDK's weak registry of all pools. It leaves when the pool ends, or when another is added after its death. */
public class SharedThreadContainer {
    private static final Set<Object> REGISTRY = ConcurrentHashMap.newKeySet();
    private static final ReferenceQueue<Object> DEAD = new ReferenceQueue<Object>();

    private final String name;
    private final Object key = register(this);
    private Object virtualThreads, owner, previous; // only take their room
    private boolean closed;

    public SharedThreadContainer(Object pool) {
        name = pool.getClass().getName().concat("@").concat(Integer.toHexString(System.identityHashCode(pool)));
    }

    /** Gives its key in the registry. */
    public static Object register(Object container) {
        for (Object dead = DEAD.poll(); dead != null; dead = DEAD.poll()) REGISTRY.remove(dead);
        Object key = new WeakReference<Object>(container, DEAD);
        REGISTRY.add(key);
        return key;
    }

    public void close() {
        closed = true;
        REGISTRY.remove(key);
    }
}
