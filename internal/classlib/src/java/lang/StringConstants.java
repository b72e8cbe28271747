package java.lang;

import java.util.Comparator;

/** The static fields that reflection shows of a String from JDK 17 on. */
final class StringConstants {
    private static final long serialVersionUID = -6849794470754667710L;
    static final boolean COMPACT_STRINGS = Boolean.TRUE;
    private static final Object[] serialPersistentFields = {};
    private static final char REPL = 0xFFFD;
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = String.CASE_INSENSITIVE_ORDER;
    static final byte LATIN1 = 0;
    static final byte UTF16 = 1;
}
