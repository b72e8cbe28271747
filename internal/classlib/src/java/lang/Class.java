package java.lang;

import heaptest.Annotations;
import heaptest.Generics;
import heaptest.Members;
import heaptest.Reflection;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;

public final class Class<T> implements java.io.Serializable, java.lang.reflect.GenericDeclaration, Type {
    private static final int INTERFACE = 0x200;
    private static final int SYNTHETIC = 0x1000;
    private static final int ANNOTATION = 0x2000;
    private static final int LIBRARY = 0x20000;
    private static final int SHARED = 0x400000;

    /** The VM's number for the class. */
    private int id;

    /** Of a class that the program has defined: how many its loader had before. */
    private int index;

    private String name;
    private T[] enumConstants;

    /** Set only for a class that the program has defined, which keeps its loader alive. */
    private ClassLoader classLoader;
    java.util.Map<Object, ClassValue.Entry> classValueMap;
    private Object reflectionData;

    private Class() {}

    public String getName() {
        if (name == null) {
            name = makeName();
        }
        return name;
    }

    private native String makeName();

    public String getSimpleName() {
        return (flags() & SHARED) != 0 ? getName().substring(getName().lastIndexOf('.') + 1) : declaredName();
    }

    private native String declaredName();

    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        if (isArray()) {
            String component = getComponentType().getCanonicalName();
            return component == null ? null : component + "[]";
        }
        return isAnonymousClass() || isLocalClass() ? null : getName().replace('$', '.');
    }

    public String getPackageName() {
        if (isArray()) {
            return getComponentType().getPackageName();
        }
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    @Override
    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ") + getName();
    }

    private native int flags();

    public int getModifiers() {
        return flags() & 0xFFFF;
    }

    public boolean isInterface() {
        return (flags() & INTERFACE) != 0;
    }

    public boolean isAnnotation() {
        return (flags() & ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (flags() & SYNTHETIC) != 0;
    }

    public boolean isEnum() {
        return (Class<?>) getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return (Class<?>) getSuperclass() == Record.class;
    }

    public boolean isAnonymousClass() {
        return getSimpleName().isEmpty();
    }

    public boolean isLocalClass() {
        int before = getName().length() - getSimpleName().length() - 1;
        return !isArray() && !isAnonymousClass() && before > 0 && Character.isDigit(getName().charAt(before))
                && getName().indexOf('$') >= 0;
    }

    public boolean isMemberClass() {
        return !isArray() && getName().endsWith("$" + getSimpleName());
    }

    public boolean isArray() {
        return getComponentType() != null;
    }

    public native boolean isPrimitive();

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class<?> other);

    public native Class<? super T> getSuperclass();

    public native Class<?>[] getInterfaces();

    public native Class<?> getComponentType();

    public Class<?> componentType() {
        return getComponentType();
    }

    public native boolean desiredAssertionStatus();

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object)) {
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        }
        return (T) object;
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> other) {
        if (!other.isAssignableFrom(this)) {
            throw new ClassCastException(toString());
        }
        return (Class<? extends U>) this;
    }

    public T[] getEnumConstants() {
        return isEnum() ? sharedEnumConstants(null).clone() : null;
    }

    /** For the library. A program cannot name the parameter's type. */
    @SuppressWarnings("unchecked")
    public T[] sharedEnumConstants(heaptest.VM unused) {
        if (enumConstants == null) {
            enumConstants = (T[]) callValues();
        }
        return enumConstants;
    }

    private native Object[] callValues();

    public ClassLoader getClassLoader() {
        if (isArray()) {
            return getComponentType().getClassLoader();
        }
        return (flags() & LIBRARY) != 0 ? classLoader : ClassLoader.getSystemClassLoader();
    }

    public static Class<?> forName(String name) throws ClassNotFoundException {
        return forName(name, true, ClassLoader.getSystemClassLoader());
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        Class<?> found = loader == null || name.startsWith("[") ? Reflection.findClass(name, loader != null) : loader.loadClass(name);
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        if (initialize) {
            Reflection.initialise(found);
        }
        return found;
    }

    /** For the library: what it keeps about the class. A program cannot name the parameter's type. */
    public Object reflectionData(heaptest.VM unused) { return reflectionData; }
    public void setReflectionData(Object data, heaptest.VM unused) { reflectionData = data; }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        return Members.<T>instantiate(this);
    }

    public Field[] getDeclaredFields() { return Members.declaredFields(this); }
    public Field[] getFields() { return Members.publicFields(this); }
    public Field getDeclaredField(String name) throws NoSuchFieldException { return Members.declaredField(this, name); }
    public Field getField(String name) throws NoSuchFieldException { return Members.field(getFields(), name); }
    public Method[] getDeclaredMethods() { return Members.declaredMethods(this); }
    public Method[] getMethods() { return Members.publicMethods(this); }
    public Method getDeclaredMethod(String name, Class<?>... types) throws NoSuchMethodException { return Members.method(this, name, types, true); }
    public Method getMethod(String name, Class<?>... types) throws NoSuchMethodException { return Members.method(this, name, types, false); }
    public Constructor<?>[] getDeclaredConstructors() { return Members.constructors(this, true); }
    public Constructor<?>[] getConstructors() { return Members.constructors(this, false); }
    public Constructor<T> getDeclaredConstructor(Class<?>... types) throws NoSuchMethodException { return Members.<T>constructor(this, types, true); }
    public Constructor<T> getConstructor(Class<?>... types) throws NoSuchMethodException { return Members.<T>constructor(this, types, false); }

    public Package getPackage() { return isArray() || isPrimitive() ? null : new Package(getPackageName()); }
    public Class<?> getEnclosingClass() { return Members.enclosing(this); }
    public java.lang.reflect.Method getEnclosingMethod() { return Members.enclosingCode(this, java.lang.reflect.Method.class); }
    public java.lang.reflect.Constructor<?> getEnclosingConstructor() { return Members.enclosingCode(this, java.lang.reflect.Constructor.class); }
    public Class<?> getDeclaringClass() { return isMemberClass() ? getEnclosingClass() : null; }
    public java.lang.reflect.RecordComponent[] getRecordComponents() { return isRecord() ? Members.components(this) : null; }

    public Type getGenericSuperclass() { return Generics.superclass(this); }
    public Type[] getGenericInterfaces() { return Generics.interfaces(this); }
    public boolean isSealed() { return Reflection.permitted(this).length > 0; }
    public Class<?>[] getPermittedSubclasses() { return isSealed() ? Reflection.permitted(this) : null; }

    public Class<?> arrayType() {
        try {
            return java.lang.reflect.Array.newInstance(this, 0).getClass();
        } catch (IllegalArgumentException e) {
            //#if Library.ArrayTypeUnsupported
            throw new UnsupportedOperationException(e);
            //#else
            throw e;
            //#endif
        }
    }

    public Class<?> getNestHost() { return getEnclosingClass() == null ? this : getEnclosingClass().getNestHost(); }

    public boolean isNestmateOf(Class<?> other) { return getNestHost() == other.getNestHost(); }
    public boolean isHidden() { return isSynthetic() && getName().contains("$$Lambda"); }
    public Class<?>[] getDeclaredClasses() { return Members.declaredClasses(this); }
    public static Class<?> forPrimitiveName(String name) { return Generics.primitive(name); }
    public java.lang.reflect.TypeVariable<Class<T>>[] getTypeParameters() { return (java.lang.reflect.TypeVariable<Class<T>>[]) Generics.variables(this); }

    public Annotation[] getAnnotations() { return Annotations.all(this).clone(); }
    public Annotation[] getDeclaredAnnotations() { return Annotations.declared(this).clone(); }
    public <A extends Annotation> A[] getAnnotationsByType(Class<A> type) { return Annotations.byType(this, type); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return Annotations.cannotBeIn(this, type) ? null : Annotations.find(Annotations.all(this), type); }

    public String descriptorString() {
        if (isPrimitive()) return this == long.class ? "J" : this == boolean.class ? "Z" : getName().substring(0, 1).toUpperCase();
        return (isArray() ? getName() : "L" + getName() + ";").replace('.', '/');
    }

    public Module getModule() { return Module.of(this); }

    public String toGenericString() { return heaptest.Declarations.of(this); }

    public java.util.Set<java.lang.reflect.AccessFlag> accessFlags() {
        boolean plain = getEnclosingClass() == null && !isInterface() && !isArray() && !isPrimitive();
        return java.lang.reflect.AccessFlag.of(getModifiers() | (plain ? java.lang.reflect.AccessFlag.SUPER.mask() : 0), 'c');
    }
}
