package java.util;

/** The shared empty array. Arrays must have no initialiser, since a program may first need it to let go of a full heap. */
final class NoObjects {
    static final Object[] ARRAY = {};

    private NoObjects() {}
}
