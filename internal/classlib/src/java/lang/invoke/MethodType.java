package java.lang.invoke;

import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.stream.Collectors;

public final class MethodType implements java.io.Serializable {
    private static final Map<MethodType, WeakReference<MethodType>> interned = new WeakHashMap<>();

    private final Class<?> rtype;
    private final List<Class<?>> ptypes;
    private String text;

    private MethodType(Class<?> result, List<Class<?>> parameters) {
        if (parameters.contains(void.class)) throw new IllegalArgumentException("parameter type cannot be void");
        rtype = Objects.requireNonNull(result);
        ptypes = List.copyOf(parameters);
    }

    private static synchronized MethodType of(Class<?> result, List<Class<?>> parameters) {
        MethodType made = new MethodType(result, parameters);
        MethodType known = interned.computeIfAbsent(made, WeakReference::new).get();
        return known == null ? made : known;
    }

    public static MethodType methodType(Class<?> result) { return of(result, List.of()); }
    public static MethodType methodType(Class<?> result, Class<?> parameter) { return of(result, List.of(parameter)); }
    public static MethodType methodType(Class<?> result, Class<?>[] parameters) { return of(result, List.of(parameters)); }
    public static MethodType methodType(Class<?> result, List<Class<?>> parameters) { return of(result, parameters); }
    public static MethodType methodType(Class<?> result, Class<?> first, Class<?>... others) { return methodType(result, others).insertParameterTypes(0, first); }
    public static MethodType genericMethodType(int count) { return of(Object.class, Collections.<Class<?>>nCopies(count, Object.class)); }

    public Class<?> returnType() { return rtype; }
    public Class<?> parameterType(int index) { return ptypes.get(index); }
    public int parameterCount() { return ptypes.size(); }
    public List<Class<?>> parameterList() { return ptypes; }
    public Class<?>[] parameterArray() { return ptypes.toArray(new Class<?>[0]); }
    public MethodType generic() { return genericMethodType(parameterCount()); }
    public MethodType changeReturnType(Class<?> result) { return of(result, ptypes); }
    public MethodType changeParameterType(int index, Class<?> type) { return spliced(index, index + 1, type); }
    public MethodType insertParameterTypes(int index, Class<?>... types) { return spliced(index, index, types); }
    public MethodType appendParameterTypes(Class<?>... types) { return insertParameterTypes(parameterCount(), types); }
    public MethodType dropParameterTypes(int from, int to) { return spliced(from, to); }

    private MethodType spliced(int from, int to, Class<?>... types) { return of(rtype, List.of(MethodHandle.spliced(parameterArray(), from, to, types))); }

    public String toMethodDescriptorString() { return ptypes.stream().map(Class::descriptorString).collect(Collectors.joining("", "(", ")")) + rtype.descriptorString(); }
    public String descriptorString() { return toMethodDescriptorString(); }
    public boolean equals(Object other) { return other instanceof MethodType that && rtype == that.rtype && ptypes.equals(that.ptypes); }
    public int hashCode() { return 31 * rtype.hashCode() + ptypes.hashCode(); }

    public String toString() {
        if (text == null) text = ptypes.stream().map(Class::getSimpleName).collect(Collectors.joining(",", "(", ")")) + rtype.getSimpleName();
        return text;
    }
}
