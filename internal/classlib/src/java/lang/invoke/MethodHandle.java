package java.lang.invoke;

import heaptest.Reflection;
import heaptest.VM;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A function of boxed arguments, with a type that each call is held to. */
public class MethodHandle {
    interface Body {
        Object call(Object[] arguments) throws Throwable;
    }

    private final MethodType type;
    private final Body body;
    private final boolean collects;
    private CallTypes lastCall;

    MethodHandle(MethodType type, Body body) { this(type, body, false); }

    MethodHandle(MethodType type, Body body, boolean collects) {
        this.type = type;
        this.body = body;
        this.collects = collects;
    }

    static <T> T[] spliced(T[] all, int from, int to, T[] put) {
        T[] result = Arrays.copyOf(all, all.length - (to - Objects.checkFromToIndex(from, to, all.length)) + put.length);
        System.arraycopy(put, 0, result, from, put.length);
        System.arraycopy(all, to, result, from + put.length, all.length - to);
        return result;
    }

    /** Unboxes and widens, or casts. */
    static Object converted(Class<?> wanted, Object value) {
        if (wanted == void.class) return null;
        if (!wanted.isPrimitive()) return wanted.cast(value);
        if (!Reflection.fits(wanted, value)) throw mismatch();
        return Reflection.box(wanted, Reflection.bits(wanted, value));
    }

    static Error mismatch() { return VM.notSimulated("a handle's call whose types do not fit it, which is an exception on a JVM"); }

    public MethodType type() { return type; }
    public boolean isVarargsCollector() { return collects; }
    public MethodHandle asFixedArity() { return new MethodHandle(type, body); }
    public Object invokeWithArguments(List<?> arguments) throws Throwable { return invokeWithArguments(arguments.toArray()); }

    /** The compiler puts the types that are written at the call before its arguments. */
    public final Object invoke(Object... call) throws Throwable {
        CallTypes site = lastCall != null && lastCall.text() == call[0] ? lastCall : CallTypes.fitting(this, (String) call[0]);
        lastCall = site;
        Object result = invokeWithArguments(Arrays.copyOfRange(call, 1, call.length));
        if (site.result() == null) return result;
        return type.returnType() == void.class ? Reflection.box(site.result(), 0) : converted(site.result(), result);
    }

    public final Object invokeExact(Object... call) throws Throwable {
        if (type.toString().equals(call[0])) return body.call(Arrays.copyOfRange(call, 1, call.length));
        //#if Library.ReflectionByHandles
        throw new WrongMethodTypeException("handle's method type " + type + " but found " + call[0]);
        //#else
        throw new WrongMethodTypeException("expected " + type + " but found " + call[0]);
        //#endif
    }

    public Object invokeWithArguments(Object... given) throws Throwable {
        int count = type.parameterCount();
        Object[] arguments = Arrays.copyOf(given, count, Object[].class);
        if (collects && given.length >= count - 1 && !(given.length == count && type.parameterType(count - 1).isInstance(given[count - 1]))) {
            Class<?> element = type.parameterType(count - 1).getComponentType();
            arguments[count - 1] = Array.newInstance(element, given.length - count + 1);
            for (int i = count - 1; i < given.length; i++) Array.set(arguments[count - 1], i - count + 1, converted(element, given[i]));
        } else if (given.length != count) {
            throw mismatch();
        }
        for (int i = 0; i < count; i++) arguments[i] = converted(type.parameterType(i), arguments[i]);
        return body.call(arguments);
    }

    public MethodHandle bindTo(Object first) {
        if (type.parameterCount() == 0 || type.parameterType(0).isPrimitive()) throw new IllegalArgumentException("no leading reference parameter");
        return MethodHandles.insertArguments(this, 0, new Object[] {first});
    }

    public final MethodHandle asType(MethodType other) {
        if (!collects && other.parameterCount() != type.parameterCount()) throw new WrongMethodTypeException("cannot convert " + this + " to " + other);
        return new MethodHandle(other, arguments -> converted(other.returnType(), invokeWithArguments(arguments)));
    }

    public String toString() { return "MethodHandle" + type; }

    public MethodHandle asSpreader(Class<?> array, int count) {
        int first = type.parameterCount() - count;
        return new MethodHandle(type.dropParameterTypes(first, first + count).appendParameterTypes(array), arguments -> {
            if (Array.getLength(arguments[first]) != count) throw new IllegalArgumentException("array is not of length " + count);
            Object[] spread = Arrays.copyOf(arguments, first + count);
            for (int i = 0; i < count; i++) spread[first + i] = Array.get(arguments[first], i);
            return asFixedArity().invokeWithArguments(spread);
        });
    }

    public MethodHandle asCollector(Class<?> array, int count) {
        int last = type.parameterCount() - 1;
        Class<?>[] elements = new Class<?>[count];
        Arrays.fill(elements, array.getComponentType());
        return new MethodHandle(type.dropParameterTypes(last, last + 1).appendParameterTypes(elements), arguments -> {
            Object gathered = Array.newInstance(array.getComponentType(), count);
            for (int i = 0; i < count; i++) Array.set(gathered, i, arguments[last + i]);
            return body.call(spliced(arguments, last, last + count, new Object[] {gathered}));
        });
    }
}
