package java.lang;

/** Only the simulated JVM's own number: a program sees no other process. */
public interface ProcessHandle {
    static ProcessHandle current() { return () -> 1; }

    long pid();
}
