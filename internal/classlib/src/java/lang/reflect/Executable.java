package java.lang.reflect;

import heaptest.Reflection;
import java.util.StringJoiner;

public abstract class Executable extends AccessibleObject {
    Executable() {}

    private static native Class<?>[] parameterTypes(int number);
    private static native Class<?>[] exceptionTypes(int number);
    private static native long callForBits(int number, Object target, long[] bits, Object[] arguments) throws Throwable;
    private static native Object callForObject(int number, Object target, long[] bits, Object[] arguments) throws Throwable;

    public Class<?>[] getParameterTypes() { return parameterTypes(number); }
    public Class<?>[] getExceptionTypes() { return exceptionTypes(number); }
    public int getParameterCount() { return parameterTypes(number).length; }

    final Object call(Object target, Object[] given) throws InvocationTargetException {
        Class<?>[] types = parameterTypes(number);
        int count = given == null ? 0 : given.length;
        //#if Library.CountsArguments
        if (types.length != count) throw new IllegalArgumentException("wrong number of arguments: " + count + " expected: " + types.length);
        //#else
        if (types.length != count) throw new IllegalArgumentException("wrong number of arguments");
        //#endif
        // The VM trusts what is checked here, so no other thread may be able to change it.
        Object[] arguments = given == null ? null : given.clone();
        long[] bits = new long[types.length];
        for (int i = 0; i < types.length; i++) {
            if (!Reflection.fits(types[i], arguments[i])) throw new IllegalArgumentException(arguments[i] == null ? null : "argument type mismatch");
            if (types[i].isPrimitive()) bits[i] = Reflection.bits(types[i], arguments[i]);
        }
        try {
            return type.isPrimitive() ? Reflection.box(type, callForBits(number, target, bits, arguments)) : callForObject(number, target, bits, arguments);
        } catch (Throwable failure) {
            throw new InvocationTargetException(failure);
        }
    }

    private static String listed(Class<?>[] types) {
        StringJoiner names = new StringJoiner(",");
        for (Class<?> each : types) names.add(each.getTypeName());
        return names.toString();
    }

    final String described(String head) {
        String thrown = listed(getExceptionTypes());
        return spelled(head + "(" + listed(getParameterTypes()) + ")" + (thrown.isEmpty() ? "" : " throws " + thrown));
    }
}
