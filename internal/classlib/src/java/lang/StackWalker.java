package java.lang;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

public final class StackWalker {
    public enum Option { RETAIN_CLASS_REFERENCE }

    public interface StackFrame {
        StackTraceElement toStackTraceElement();

        default String getClassName() { return toStackTraceElement().getClassName(); }
        default String getMethodName() { return toStackTraceElement().getMethodName(); }
        default String getFileName() { return toStackTraceElement().getFileName(); }
        default int getLineNumber() { return toStackTraceElement().getLineNumber(); }
    }

    private record Frame(StackTraceElement toStackTraceElement) implements StackFrame {
        public String toString() { return toStackTraceElement.toString(); }
    }

    private StackWalker() {}

    public static StackWalker getInstance() { return new StackWalker(); }
    public static StackWalker getInstance(Option option) { return getInstance(); }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> reader) {
        try (Stream<StackFrame> frames = frames()) {
            return reader.apply(frames);
        }
    }

    public void forEach(Consumer<? super StackFrame> action) { frames().forEach(action); }

    /** All but the walker's own, and those of reflection. */
    private static Stream<StackFrame> frames() {
        StackTraceElement[] trace = new Throwable().getStackTrace();
        if (trace.length == 0 || trace.length == 1024) throw heaptest.VM.notSimulated("walking a stack that is deeper than a stack trace");
        return Stream.of(trace).dropWhile(frame -> frame.getClassName().equals("java.lang.StackWalker"))
            .filter(frame -> !frame.getClassName().matches("(java.lang|jdk.internal).reflect.(Method|Constructor|.*Accessor.*)")).<StackFrame>map(Frame::new);
    }
}
