package java.lang;

public class InheritableThreadLocal<T> extends ThreadLocal<T> {
    public InheritableThreadLocal() {}

    protected T childValue(T parentValue) {
        return parentValue;
    }

    @Override
    ThreadLocal.Table table(Thread thread) {
        if (thread.inheritableLocals == null) {
            thread.inheritableLocals = new ThreadLocal.Table();
        }
        return thread.inheritableLocals;
    }
}
