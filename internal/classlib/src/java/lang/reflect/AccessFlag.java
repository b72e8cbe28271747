package java.lang.reflect;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

public enum AccessFlag {
    PUBLIC(0x1, "cfm"), PRIVATE(0x2, "cfm"), PROTECTED(0x4, "cfm"), STATIC(0x8, "cfm"), FINAL(0x10, "cfm"), SUPER(0x20, "c"), OPEN(0x20, ""), TRANSITIVE(0x20, ""),
    SYNCHRONIZED(0x20, "m"), STATIC_PHASE(0x40, ""), VOLATILE(0x40, "f"), BRIDGE(0x40, "m"), TRANSIENT(0x80, "f"), VARARGS(0x80, "m"), NATIVE(0x100, "m"),
    INTERFACE(0x200, "c"), ABSTRACT(0x400, "cm"), STRICT(0x800, "m"), SYNTHETIC(0x1000, "cfm"), ANNOTATION(0x2000, "c"), ENUM(0x4000, "cf"), MANDATED(0x8000, ""), MODULE(0x8000, "");

    private final int mask;
    private final String places; // where its bit has this meaning: on a class, a field or a method

    AccessFlag(int mask, String places) {
        this.mask = mask;
        this.places = places;
    }

    public int mask() { return mask; }

    static Set<AccessFlag> of(int bits, char place) {
        Set<AccessFlag> flags = EnumSet.noneOf(AccessFlag.class);
        for (AccessFlag flag : values()) if ((bits & flag.mask) != 0 && flag.places.indexOf(place) >= 0) flags.add(flag);
        return Collections.unmodifiableSet(flags);
    }
}
