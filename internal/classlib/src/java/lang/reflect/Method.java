package java.lang.reflect;

import heaptest.Reflection;

public final class Method extends Executable {
    private String name;
    private Class<?> returnType;
    private Object methodAccessor;

    // These only take their room.
    private Object annotationDefault;
    //#if Library.ReflectionByHandles
    private byte callerSensitive;
    //#endif
    //#if Library.MethodCachesHash
    private int hash;
    //#endif

    private Method() {}

    public String getName() { return name; }
    public Class<?> getReturnType() { return returnType; }
    public boolean isDefault() { return clazz.isInterface() && (modifiers & (Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC)) == Modifier.PUBLIC; }
    public String toString() { return described((isDefault() ? "default " : "") + returnType.getTypeName() + " " + clazz.getTypeName() + "." + name); }

    public Object invoke(Object obj, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (Modifier.isStatic(modifiers)) Reflection.initialise(clazz);
        //#if Library.NamesWrongTarget
        else if (!clazz.isInstance(obj)) throw new IllegalArgumentException("object of type " + obj.getClass().getName() + " is not an instance of " + clazz.getName());
        //#else
        else if (!clazz.isAssignableFrom(obj.getClass())) throw new IllegalArgumentException("object is not an instance of declaring class");
        //#endif
        //#if !Library.ReflectionByHandles
        Method first = root == null ? this : (Method) root;
        methodAccessor = first.methodAccessor = heaptest.Accessor.count(first.methodAccessor, clazz, "Method");
        //#endif
        return call(obj, arguments, returnType);
    }

    public boolean isBridge() { return (modifiers & Modifier.VOLATILE) != 0; }
    public Type getGenericReturnType() { return isSynthetic() ? returnType : genericTypes()[0]; }
    public Object getDefaultValue() { return heaptest.Annotations.value(methodAnnotations(slot, DEFAULT_VALUE), returnType); }
}
