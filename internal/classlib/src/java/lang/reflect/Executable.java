package java.lang.reflect;

import heaptest.Annotations;
import heaptest.Generics;
import heaptest.Reflection;
import heaptest.VM;
import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    private Class<?>[] parameterTypes, exceptionTypes;

    // These only take their room.
    private Object parameterAnnotations;
    //#if Library.ReflectionByHandles
    private Object parameterData;
    //#elif Javac.Lambdas
    private Object parameters;
    private boolean hasRealParameterData;
    //#endif

    Executable() {}

    private static native long callForBits(int slot, Object target, long[] bits, Object[] arguments) throws Throwable;
    private static native Object callForObject(int slot, Object target, long[] bits, Object[] arguments) throws Throwable;

    public Class<?>[] getParameterTypes() { return parameterTypes.clone(); }
    public Class<?>[] getExceptionTypes() { return exceptionTypes.clone(); }
    public int getParameterCount() { return parameterTypes.length; }

    /** For the library. A program cannot name the last parameter's type. */
    public final boolean takes(Class<?>[] types, heaptest.VM unused) { return java.util.Arrays.equals(parameterTypes, types); }

    final Object call(Object target, Object[] given, Class<?> type) throws InvocationTargetException {
        Class<?>[] types = parameterTypes;
        int count = given == null ? 0 : given.length;
        //#if Library.CountsArguments
        if (types.length != count) throw new IllegalArgumentException("wrong number of arguments: " + count + " expected: " + types.length);
        //#else
        if (types.length != count) throw new IllegalArgumentException("wrong number of arguments");
        //#endif
        // The VM trusts what is checked here, so no other thread may be able to change it.
        Object[] arguments = count == 0 ? null : given.clone();
        long[] bits = null;
        for (int i = 0; i < types.length; i++) {
            if (!Reflection.fits(types[i], arguments[i])) throw new IllegalArgumentException(arguments[i] == null ? null : "argument type mismatch");
            if (types[i].isPrimitive() && bits == null) bits = new long[types.length];
            if (types[i].isPrimitive()) bits[i] = Reflection.bits(types[i], arguments[i]);
        }
        try {
            return type.isPrimitive() ? Reflection.box(type, callForBits(slot, target, bits, arguments)) : callForObject(slot, target, bits, arguments);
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

    static final int OWN = -1, DEFAULT_VALUE = -2;

    /** Those of the parameter with an index, or one of the two other parts. */
    static native String[] methodAnnotations(int slot, int part);
    private static native String[] genericSignature(int slot);
    private static native String[] methodVariables(int slot);

    Annotation[] readAnnotations() { return Annotations.read(methodAnnotations(slot, OWN), this instanceof Method ? ElementType.METHOD : ElementType.CONSTRUCTOR); }

    public boolean isVarArgs() { return (modifiers & Modifier.TRANSIENT) != 0; }
    public TypeVariable<?>[] getTypeParameters() {
        if (clazz.getClassLoader() == null) throw heaptest.VM.notSimulated("the type variables of the methods of " + clazz.getName());
        return Generics.variables(methodVariables(slot), this);
    }
    public Annotation[][] getParameterAnnotations() { return Stream.of(getParameters()).map(Parameter::getAnnotations).toArray(Annotation[][]::new); }
    public Parameter[] getParameters() { return IntStream.range(0, parameterTypes.length).mapToObj(i -> new Parameter(this, i)).toArray(Parameter[]::new); }

    /** The result's, and then those of the source's parameters. It is empty for a method that the compiler added. */
    final Type[] genericTypes() { return Stream.of(genericSignature(slot)).map(text -> Generics.read(text, this)).toArray(Type[]::new); }

    public Type[] getGenericParameterTypes() {
        Type[] all = genericTypes();
        return Stream.of(all).allMatch(type -> type instanceof Class) ? getParameterTypes() : Arrays.copyOfRange(all, 1, all.length);
    }

    public String toGenericString() { return heaptest.Declarations.of(this); }
}
