package heaptest;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;

/** The VM's side of reflection, and the boxing between it and the program. It has no initialiser. */
public final class Reflection {
    private Reflection() {}

    /** A class by its name, or null; the program's own only if they are asked for. */
    public static native Class<?> findClass(String name, boolean inProgram);
    public static native void initialise(Class<?> type);
    static native boolean hasInitialiser(Class<?> type);
    /** The declared fields. Of some library classes there is just one, if it is asked for by name. */
    public static native Field[] fields(Class<?> type, String wanted);
    /** The declared methods or constructors of one name, or all the methods if it is null. */
    public static native Executable[] executables(Class<?> type, String name);
    /** The class of the program that called the library. */
    public static native String callerName();
    /** A blank instance. If it has fields of the library's, a constructor must follow. */
    public static native Object allocate(Class<?> type, boolean willBeConstructed);
    /** The superclass, if there is one, and the interfaces, for Generics to read. There are none for a class without source. */
    static native String[] genericSupertypes(Class<?> type);
    static native String[] classAnnotations(Class<?> type);
    /** The name and the bounds of each of a class's type variables. */
    static native String[] classVariables(Class<?> type);
    static native int enclosingSlot(Class<?> type);
    static native Class<?>[] nested(Class<?> type);
    /** Whether the JDK's class of this name has a method of its own for a descriptor, such as "get(int)". */
    static native boolean declares(Class<?> type, String descriptor);
    /** Empty unless the class is sealed. */
    public static native Class<?>[] permitted(Class<?> type);
    public static native long offsetOf(Field field);
    /** What a class that was defined from bytes declares: 1 for nothing, 2 for the usual constructor, 3 for more. It is 0 for any other class. */
    static native int contents(Class<?> type);
    static native Class<?> defineAccessor(ClassLoader loader, String name);

    public static Object box(Class<?> type, long bits) {
        if (type == int.class) return (int) bits;
        if (type == long.class) return bits;
        if (type == boolean.class) return bits != 0;
        if (type == double.class) return Double.longBitsToDouble(bits);
        if (type == float.class) return Float.intBitsToFloat((int) bits);
        if (type == char.class) return (char) bits;
        if (type == short.class) return (short) bits;
        return type == byte.class ? (Object) (byte) bits : null;
    }

    /** Whether a value can be passed as a type, unboxed and widened if need be. */
    public static boolean fits(Class<?> type, Object value) {
        if (!type.isPrimitive()) return value == null || type.isInstance(value);
        if (type == boolean.class) return value instanceof Boolean;
        if (type == char.class) return value instanceof Character;
        int room = type == byte.class ? 1 : type == short.class ? 2 : type == int.class ? 3 : type == long.class ? 4 : type == float.class ? 5 : 6;
        return value instanceof Byte || room >= 2 && value instanceof Short || room >= 3 && (value instanceof Integer || value instanceof Character)
            || room >= 4 && value instanceof Long || room >= 5 && value instanceof Float || room == 6 && value instanceof Double;
    }

    /** The bits of a value that fits a primitive type. */
    public static long bits(Class<?> type, Object value) {
        if (value instanceof Boolean truth) return truth ? 1 : 0;
        Number number = value instanceof Character letter ? (Number) (int) letter : (Number) value;
        if (type == double.class) return Double.doubleToRawLongBits(number.doubleValue());
        return type == float.class ? Float.floatToRawIntBits(number.floatValue()) : number.longValue();
    }

    // A proxy's methods come here, with their primitive arguments as bits.

    static Object answerWithObject(Object proxy, Method method, long[] bits, Object[] arguments) throws Throwable {
        return method.getReturnType().cast(askHandler(proxy, method, bits, arguments));
    }

    static long answerWithBits(Object proxy, Method method, long[] bits, Object[] arguments) throws Throwable {
        Object answer = askHandler(proxy, method, bits, arguments);
        Class<?> type = method.getReturnType();
        if (type == void.class) return 0;
        if (answer == null) throw new NullPointerException();
        return bits(type, box(type, 0).getClass().cast(answer));
    }

    private static Object askHandler(Object proxy, Method method, long[] bits, Object[] arguments) throws Throwable {
        if (bits != null) {
            Class<?>[] types = method.getParameterTypes();
            for (int i = 0; i < types.length; i++) if (types[i].isPrimitive()) arguments[i] = box(types[i], bits[i]);
        }
        try {
            return Proxy.getInvocationHandler(proxy).invoke(proxy, method, arguments);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            for (Class<?> declared : method.getExceptionTypes()) if (declared.isInstance(checked)) throw checked;
            throw new UndeclaredThrowableException(checked);
        }
    }

    /** Throws a checked exception that the caller does not declare. */
    public static <X extends Throwable> RuntimeException smuggle(Throwable failure) throws X {
        throw (X) failure;
    }
}
