package java.lang;

public final class Class<T> implements java.io.Serializable {
    private static final int INTERFACE = 0x200;
    private static final int SYNTHETIC = 0x1000;

    /** The VM's number for the class. */
    private int id;

    private String name;
    private T[] enumConstants;

    private Class() {}

    public String getName() {
        if (name == null) {
            name = makeName();
        }
        return name;
    }

    private native String makeName();

    public native String getSimpleName();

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
        return isEnum() ? sharedEnumConstants().clone() : null;
    }

    @SuppressWarnings("unchecked")
    T[] sharedEnumConstants() {
        if (enumConstants == null) {
            enumConstants = (T[]) callValues();
        }
        return enumConstants;
    }

    private native Object[] callValues();
}
