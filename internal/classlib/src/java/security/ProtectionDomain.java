package java.security;

/** Only takes its room, and refers to its loader. */
public class ProtectionDomain {
    private static final class CodeSource {
        Object location, signers, certs, sp, factory;
        //#if Modules
        Object locationNoFragString;
        //#endif
    }

    //#if Library.LoaderListsClasses
    private static final class Key {}
    //#else
    private final class Key {}
    //#endif

    private final Object codesource = new CodeSource(), principals = new Object[0], key = new Key();
    private final ClassLoader classloader;
    private Object permissions;
    private boolean hasAllPerm, staticPermissions;

    /** A program cannot name the last parameter's type. */
    public ProtectionDomain(ClassLoader loader, heaptest.VM unused) { classloader = loader; }
}
