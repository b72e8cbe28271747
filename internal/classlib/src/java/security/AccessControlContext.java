package java.security;

/** Only takes its room, in each thread. */
public final class AccessControlContext {
    private final Object context = new ProtectionDomain[1];
    private Object privilegedContext, combiner, permissions, parent, limitedContext;
    private boolean isPrivileged, isAuthorized, isWrapped, isLimited;

    /** A program cannot name the parameter's type. */
    public AccessControlContext(heaptest.VM unused) {}
}
