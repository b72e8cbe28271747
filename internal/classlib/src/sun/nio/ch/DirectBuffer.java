package sun.nio.ch;

public interface DirectBuffer {
    long address();
    sun.misc.Cleaner cleaner();
}
