package java.lang.reflect;

import heaptest.Reflection;

public final class Constructor<T> extends Executable {
    private Constructor() {}

    public String getName() { return owner.getName(); }
    public Class<T> getDeclaringClass() { return (Class<T>) owner; }
    public String toString() { return described(owner.getTypeName()); }

    public T newInstance(Object... arguments) throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (Enum.class.isAssignableFrom(owner)) throw new IllegalArgumentException("Cannot reflectively create enum objects");
        if (Modifier.isAbstract(owner.getModifiers())) throw new InstantiationException();
        Object made = Reflection.allocate(owner, true);
        call(made, arguments);
        return (T) made;
    }
}
