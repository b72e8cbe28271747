package java.lang.reflect;

import heaptest.Reflection;

public final class Constructor<T> extends Executable {
    private Object constructorAccessor;

    private Constructor() {}

    public String getName() { return clazz.getName(); }
    public Class<T> getDeclaringClass() { return (Class<T>) clazz; }
    public String toString() { return described(clazz.getTypeName()); }

    public T newInstance(Object... arguments) throws InstantiationException, IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (Enum.class.isAssignableFrom(clazz)) throw new IllegalArgumentException("Cannot reflectively create enum objects");
        if (Modifier.isAbstract(clazz.getModifiers())) throw new InstantiationException();
        //#if !Library.ReflectionByHandles
        Constructor<?> first = root == null ? this : (Constructor<?>) root;
        constructorAccessor = first.constructorAccessor = heaptest.Accessor.count(first.constructorAccessor, clazz, "Constructor");
        //#endif
        Object made = Reflection.allocate(clazz, true);
        call(made, arguments, void.class);
        return (T) made;
    }
}
