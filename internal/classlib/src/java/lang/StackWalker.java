package java.lang;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

public final class StackWalker {
    public enum Option { RETAIN_CLASS_REFERENCE }

    public interface StackFrame {
        StackTraceElement toStackTraceElement();
        Class<?> getDeclaringClass();

        default String getClassName() { return toStackTraceElement().getClassName(); }
        default String getMethodName() { return toStackTraceElement().getMethodName(); }
        default String getFileName() { return toStackTraceElement().getFileName(); }
        default int getLineNumber() { return toStackTraceElement().getLineNumber(); }
        default boolean isNativeMethod() { return toStackTraceElement().isNativeMethod(); }
    }

    private record Frame(StackTraceElement toStackTraceElement, StackWalker walker) implements StackFrame {
        public Class<?> getDeclaringClass() { return walker.classOf(this); }
        public String toString() { return toStackTraceElement.toString(); }
    }

    private final boolean retainClassRef;

    private StackWalker(boolean retainClassRef) { this.retainClassRef = retainClassRef; }

    public static StackWalker getInstance() { return new StackWalker(false); }
    public static StackWalker getInstance(Option option) { return new StackWalker(true); }
    public static StackWalker getInstance(java.util.Set<Option> options) { return new StackWalker(!options.isEmpty()); }

    private Class<?> classOf(StackFrame frame) {
        if (!retainClassRef) throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
        return heaptest.Reflection.findClass(frame.getClassName(), true);
    }

    public Class<?> getCallerClass() {
        if (!retainClassRef) throw new UnsupportedOperationException("This stack walker does not have RETAIN_CLASS_REFERENCE access");
        return classOf(frames().skip(1).findFirst().orElseThrow(() -> new IllegalCallerException("no caller frame")));
    }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> reader) {
        try (Stream<StackFrame> frames = frames()) {
            return reader.apply(frames);
        }
    }

    public void forEach(Consumer<? super StackFrame> action) { frames().forEach(action); }

    /** All but the walker's own, and those of reflection. */
    private Stream<StackFrame> frames() {
        StackTraceElement[] trace = new Throwable().getStackTrace();
        if (trace.length == 0 || trace.length == 1024) throw heaptest.VM.notSimulated("walking a stack that is deeper than a stack trace");
        return Stream.of(trace).dropWhile(frame -> frame.getClassName().equals("java.lang.StackWalker"))
            .filter(frame -> !frame.getClassName().matches("(java.lang|jdk.internal).reflect.(Method|Constructor|.*Accessor.*)")).<StackFrame>map(frame -> new Frame(frame, this));
    }
}
