package sun.misc;

import heaptest.NativeMemory;

public class VM {
    private VM() {}

    public static long maxDirectMemory() { return NativeMemory.directLimit(); }
}
