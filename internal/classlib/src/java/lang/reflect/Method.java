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
        //#if Library.NamesWrongTarget
        else if (!owner.isInstance(target)) throw new IllegalArgumentException("object of type " + target.getClass().getName() + " is not an instance of " + owner.getName());
        //#else
        else if (!owner.isAssignableFrom(target.getClass())) throw new IllegalArgumentException("object is not an instance of declaring class");
        //#endif
        return call(target, arguments);
    }
}
