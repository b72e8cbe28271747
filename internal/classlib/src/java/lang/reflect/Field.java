package java.lang.reflect;

import heaptest.Annotations;
import heaptest.Reflection;
import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;

public final class Field extends AccessibleObject implements Member {
    private String name;
    private Class<?> type;
    private Object fieldAccessor, overrideFieldAccessor; // only take their room
    //#if Library.FieldsMayBeTrusted
    private boolean trustedFinal;
    //#endif

    private Field() {}

    public String getName() { return name; }

    private static native long loadBits(int slot, Object target);
    private static native Object loadObject(int slot, Object target);
    private static native void storeBits(int slot, Object target, long bits);
    private static native void storeObject(int slot, Object target, Object value);

    public Class<?> getType() { return type; }
    public boolean isEnumConstant() { return (modifiers & 0x4000) != 0; }
    public String toString() { return spelled(type.getTypeName() + " " + clazz.getTypeName() + "." + name); }

    private String cannotSet(Object value) {
        return "Can not set " + (Modifier.isStatic(modifiers) ? "static " : "") + (Modifier.isFinal(modifiers) ? "final " : "") + type.getName()
            + " field " + clazz.getName() + "." + name + " to " + (value == null ? "null value" : value.getClass().getName());
    }

    private void checkTarget(Object target) throws IllegalAccessException {
        checkAccess();
        if (!Modifier.isStatic(modifiers) && !clazz.isAssignableFrom(target.getClass())) throw new IllegalArgumentException(cannotSet(target));
    }

    public Object get(Object target) throws IllegalAccessException {
        checkTarget(target);
        return type.isPrimitive() ? Reflection.box(type, loadBits(slot, target)) : loadObject(slot, target);
    }

    public void set(Object target, Object value) throws IllegalAccessException {
        checkTarget(target);
        boolean sealed = Modifier.isFinal(modifiers) && (!override || Modifier.isStatic(modifiers) || clazz.isRecord());
        if (sealed || clazz.isSynthetic()) throw new IllegalAccessException(cannotSet(value));
        if (!Reflection.fits(type, value)) throw new IllegalArgumentException(cannotSet(value));
        if (type.isPrimitive()) storeBits(slot, target, Reflection.bits(type, value));
        else storeObject(slot, target, value);
    }

    private long bitsAs(Class<?> wanted, Object target) throws IllegalAccessException {
        Object value = get(target);
        if (type.isPrimitive() && Reflection.fits(wanted, value)) return Reflection.bits(wanted, value);
        throw new IllegalArgumentException("Attempt to get " + type.getName() + " field \"" + clazz.getName() + "." + name + "\" with illegal data type conversion to " + wanted);
    }

    public boolean getBoolean(Object target) throws IllegalAccessException { return bitsAs(boolean.class, target) != 0; }
    public int getInt(Object target) throws IllegalAccessException { return (int) bitsAs(int.class, target); }
    public long getLong(Object target) throws IllegalAccessException { return bitsAs(long.class, target); }
    public double getDouble(Object target) throws IllegalAccessException { return Double.longBitsToDouble(bitsAs(double.class, target)); }
    public void setBoolean(Object target, boolean value) throws IllegalAccessException { set(target, value); }
    public void setInt(Object target, int value) throws IllegalAccessException { set(target, value); }
    public void setLong(Object target, long value) throws IllegalAccessException { set(target, value); }
    public void setDouble(Object target, double value) throws IllegalAccessException { set(target, value); }

    public byte getByte(Object target) throws IllegalAccessException { return (byte) bitsAs(byte.class, target); }
    public char getChar(Object target) throws IllegalAccessException { return (char) bitsAs(char.class, target); }
    public short getShort(Object target) throws IllegalAccessException { return (short) bitsAs(short.class, target); }
    public float getFloat(Object target) throws IllegalAccessException { return Float.intBitsToFloat((int) bitsAs(float.class, target)); }

    public void setByte(Object target, byte value) throws IllegalAccessException { set(target, value); }
    public void setChar(Object target, char value) throws IllegalAccessException { set(target, value); }
    public void setShort(Object target, short value) throws IllegalAccessException { set(target, value); }
    public void setFloat(Object target, float value) throws IllegalAccessException { set(target, value); }

    private static native String genericType(int slot);

    public Type getGenericType() {
        String spelled = type.isPrimitive() ? "" : genericType(slot);
        return spelled.isEmpty() ? type : heaptest.Generics.read(spelled, clazz);
    }

    public String toGenericString() { return spelled(getGenericType().getTypeName() + " " + clazz.getTypeName() + "." + name); }

    private static native String[] fieldAnnotations(int slot);

    Annotation[] readAnnotations() { return annotationsAs(ElementType.FIELD); }
    Annotation[] annotationsAs(ElementType kind) { return Annotations.read(fieldAnnotations(slot), kind); }
}
