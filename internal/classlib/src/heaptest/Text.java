package heaptest;

public final class Text {
    private Text() {}

    /** JDK 17's string +. Each call site passes its own operands: primitives, and Strings that may be null. */
    public static native String concat();

    /** Makes nothing but the result. */
    public static native String join(String prefix, String suffix, String delimiter, String[] parts, int count);

    /** Charges the small garbage that the JDK's own code makes at this point, as measured under -Xint. */
    public static native void drop(int bytes);

    /** The same, for garbage that C2 finds no need for. */
    public static native void dropUnlessHot(int bytes);
}
