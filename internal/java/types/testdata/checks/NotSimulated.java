import java.awt.Color;
import java.net.Socket; // NOT SIMULATED class java.net.Socket
import java.util.*;

class NotSimulated {
    native void outside(); // NOT SIMULATED the native method outside()

    abstract class Pipe implements java.lang.management.MemoryMXBean {} // NOT SIMULATED implementing or extending java.lang.management.MemoryMXBean

    void host() throws Exception {
        Socket first, second;
        new ProcessBuilder("ls"); // NOT SIMULATED class java.lang.ProcessBuilder
        java.net.InetAddress.getLoopbackAddress(); // NOT SIMULATED class java.net.InetAddress
        ServiceLoader<String> loader; // NOT SIMULATED class java.util.ServiceLoader
        Runtime.getRuntime().exec("ls"); // NOT SIMULATED method exec(String) of java.lang.Runtime
        System.loadLibrary("z"); // NOT SIMULATED method loadLibrary(String) of java.lang.System
        new java.util.Date("1 Jan 2000"); // NOT SIMULATED constructor Date(String)
        new java.lang.management.BufferPoolMXBean() { public String getName() { return ""; } public long getCount() { return 0; } public long getTotalCapacity() { return 0; } public long getMemoryUsed() { return 0; } public javax.management.ObjectName getObjectName() { return null; } }; // NOT SIMULATED implementing or extending java.lang.management.BufferPoolMXBean
    }
}
