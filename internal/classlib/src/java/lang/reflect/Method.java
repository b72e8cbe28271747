package java.lang.reflect;

import heaptest.Reflection;

public final class Method extends Executable {
    private Method() {}

    public Class<?> getReturnType() { return type; }
    public boolean isDefault() { return owner.isInterface() && (modifiers & (Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC)) == Modifier.PUBLIC; }
    public String toString() { return described((isDefault() ? "default " : "") + type.getTypeName() + " " + owner.getTypeName() + "." + name); }

    public Object invoke(Object target, Object... arguments) throws IllegalAccessException, InvocationTargetException {
        checkAccess();
        if (Modifier.isStatic(modifiers)) Reflection.initialise(owner);
        else if (!owner.isAssignableFrom(target.getClass())) throw new IllegalArgumentException("object is not an instance of declaring class");
        return call(target, arguments);
    }
}
