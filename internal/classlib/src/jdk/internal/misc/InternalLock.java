package jdk.internal.misc;

import java.util.concurrent.locks.ReentrantLock;

/** It weighs what the JDK's does, but the library locks its monitor. */
public class InternalLock {
    private final ReentrantLock lock = new ReentrantLock();

    /** The lock for one of the JDK's own classes; a subclass locks the other. */
    public static Object ifExactly(Object stream, Class<?> plain, Object other) {
        //#if Library.InternalLocks
        if (stream.getClass() == plain) return new InternalLock();
        //#endif
        return other;
    }
}
