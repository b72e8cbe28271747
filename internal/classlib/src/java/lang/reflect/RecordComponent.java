package java.lang.reflect;

public final class RecordComponent {
    private final Method accessor;

    public RecordComponent(Method accessor) { this.accessor = accessor; }

    public String getName() { return accessor.getName(); }
    public Class<?> getType() { return accessor.getReturnType(); }
    public Method getAccessor() { return accessor; }
    public String toString() { return getType().getTypeName() + " " + getName(); }
}
