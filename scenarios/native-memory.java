// Direct buffers hold native memory until a collection finds them.
//
// A direct buffer is a tiny object in the heap, so dead ones never fill eden. When
// direct memory reaches its limit, the JDK itself calls System.gc(), and the dead
// buffers' cleaners free their memory. Live buffers end in an OutOfMemoryError.
// Try: heaptest native-memory -XX:+DisableExplicitGC
//
//JAVA 8
//JAVA_OPTIONS -Xms32m -Xmx32m -XX:+UseSerialGC -XX:MaxDirectMemorySize=10m -verbose:gc

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

class NativeMemory {
    static ByteBuffer allocate(String fate) {
        ByteBuffer buffer = ByteBuffer.allocateDirect(3 << 20);
        for (BufferPoolMXBean pool : ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)) {
            if (pool.getName().equals("direct")) {
                System.out.println("3 MB to " + fate + "; direct memory in use: " + (pool.getMemoryUsed() >> 20) + " MB");
            }
        }
        return buffer;
    }

    public static void main(String[] args) {
        for (int i = 0; i < 6; i++) {
            allocate("drop");
        }
        List<ByteBuffer> kept = new ArrayList<ByteBuffer>();
        while (true) {
            kept.add(allocate("keep"));
        }
    }
}
