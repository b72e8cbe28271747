package java.lang.invoke;

import heaptest.Reflection;
import heaptest.VM;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Handles are made of reflection's members, so their calls box where a JVM's do not. */
public final class MethodHandles {
    private MethodHandles() {}

    public static Lookup lookup() { return new Lookup(Reflection.findClass(Reflection.callerName(), true)); }
    public static Lookup publicLookup() { return new Lookup(Object.class); }
    public static Lookup privateLookupIn(Class<?> target, Lookup caller) throws IllegalAccessException { return new Lookup(target); }

    public static final class Lookup {
        private final Class<?> lookupClass;

        private Lookup(Class<?> lookupClass) { this.lookupClass = lookupClass; }

        public Class<?> lookupClass() { return lookupClass; }
        public String toString() { return lookupClass == Object.class ? "java.lang.Object/publicLookup" : lookupClass.getName(); }

        private <M extends AccessibleObject & Member> M opened(M member, boolean isStatic) {
            Class<?> owner = member.getDeclaringClass();
            boolean near = Modifier.isPrivate(member.getModifiers()) ? owner.isNestmateOf(lookupClass) : owner.getPackageName().equals(lookupClass.getPackageName());
            if (!Modifier.isPublic(member.getModifiers()) && !near && !member.isAccessible() || Modifier.isStatic(member.getModifiers()) != isStatic) {
                throw VM.notSimulated("looking up " + member + " without access to it, which is an exception on a JVM");
            }
            M copy = (M) member.copy(null);
            copy.setAccessible(true);
            return copy;
        }

        private Method method(Class<?> owner, String name, MethodType type, boolean isStatic) throws NoSuchMethodException {
            for (Class<?> in = owner; in != null; in = in.isInterface() ? Object.class : in.getSuperclass()) {
                try {
                    Method found = in.getClassLoader() == null ? (in == Object.class && owner.isInterface() ? in : owner).getMethod(name, type.parameterArray()) : in.getDeclaredMethod(name, type.parameterArray());
                    if (found.getReturnType() == type.returnType()) return opened(found, isStatic);
                } catch (NoSuchMethodException ignored) {
                    // a superclass may have it
                }
            }
            throw new NoSuchMethodException("no such method: " + owner.getName() + "." + name + type + (isStatic ? "/invokeStatic" : owner.isInterface() ? "/invokeInterface" : "/invokeVirtual"));
        }

        private Field field(Class<?> owner, String name, Class<?> type, String access) throws NoSuchFieldException {
            for (Class<?> in = owner; in != null && in != Object.class; in = in.getSuperclass()) {
                for (Field field : in.getDeclaredFields()) if (field.getName().equals(name) && field.getType() == type) return opened(field, access.endsWith("Static"));
            }
            throw new NoSuchFieldException("no such field: " + owner.getName() + "." + name + "/" + type.getName() + "/" + access);
        }

        private static MethodHandle calling(Executable member, MethodType type) {
            return new MethodHandle(type, arguments -> {
                try {
                    if (member instanceof Constructor<?> constructor) return constructor.newInstance(arguments);
                    if (Modifier.isStatic(member.getModifiers())) return ((Method) member).invoke(null, arguments);
                    return ((Method) member).invoke(Objects.requireNonNull(arguments[0]), Arrays.copyOfRange(arguments, 1, arguments.length));
                } catch (InvocationTargetException e) {
                    throw e.getCause();
                }
            }, member.isVarArgs());
        }

        public MethodHandle findStatic(Class<?> owner, String name, MethodType type) throws NoSuchMethodException, IllegalAccessException { return calling(method(owner, name, type, true), type); }

        public MethodHandle findVirtual(Class<?> owner, String name, MethodType type) throws NoSuchMethodException, IllegalAccessException {
            return calling(method(owner, name, type, false), type.insertParameterTypes(0, owner));
        }

        public MethodHandle findConstructor(Class<?> owner, MethodType type) throws NoSuchMethodException, IllegalAccessException {
            return unreflectConstructor(owner.getDeclaredConstructor(type.parameterArray()));
        }

        public MethodHandle unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
            return calling(opened(constructor, false), MethodType.methodType(constructor.getDeclaringClass(), constructor.getParameterTypes()));
        }

        public MethodHandle unreflect(Method method) throws IllegalAccessException {
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
            return calling(opened(method, isStatic), isStatic ? type : type.insertParameterTypes(0, method.getDeclaringClass()));
        }

        public VarHandle findVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException { return new Variable.OfField(field(owner, name, type, "getField")); }
        public VarHandle findStaticVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException { return new Variable.OfField(field(owner, name, type, "getStatic")); }
        public VarHandle unreflectVarHandle(Field field) throws IllegalAccessException { return new Variable.OfField(opened(field, Modifier.isStatic(field.getModifiers()))); }
        public MethodHandle findGetter(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException { return getter(findVarHandle(owner, name, type)); }
        public MethodHandle findSetter(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException { return setter(findVarHandle(owner, name, type)); }
        public MethodHandle findStaticGetter(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException { return getter(findStaticVarHandle(owner, name, type)); }
        public MethodHandle findStaticSetter(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException, IllegalAccessException { return setter(findStaticVarHandle(owner, name, type)); }
        public MethodHandle unreflectGetter(Field field) throws IllegalAccessException { return getter(unreflectVarHandle(field)); }
        public MethodHandle unreflectSetter(Field field) throws IllegalAccessException { return setter(unreflectVarHandle(field)); }
    }

    private static MethodHandle getter(VarHandle place) { return new MethodHandle(MethodType.methodType(place.varType(), place.coordinateTypes()), arguments -> place.get(arguments)); }

    private static MethodHandle setter(VarHandle place) {
        if (place instanceof Variable.OfField variable && variable.isFinal()) throw VM.notSimulated("a setter of a final field");
        return new MethodHandle(MethodType.methodType(void.class, place.coordinateTypes()).appendParameterTypes(place.varType()), arguments -> {
            place.set(arguments);
            return null;
        });
    }

    public static VarHandle arrayElementVarHandle(Class<?> array) { return new Variable.OfElement(array); }
    public static MethodHandle arrayElementGetter(Class<?> array) { return getter(arrayElementVarHandle(array)); }
    public static MethodHandle arrayElementSetter(Class<?> array) { return setter(arrayElementVarHandle(array)); }
    public static MethodHandle identity(Class<?> type) { return new MethodHandle(MethodType.methodType(type, type), arguments -> arguments[0]); }
    public static MethodHandle constant(Class<?> type, Object value) { return insertArguments(identity(type), 0, new Object[] {value}); }

    public static MethodHandle insertArguments(MethodHandle target, int at, Object... values) {
        if (at < 0 || at + values.length > target.type().parameterCount()) throw new IllegalArgumentException(values.length > target.type().parameterCount() ? "too many values to insert" : "no argument type to append");
        Object[] bound = Arrays.copyOf(values, values.length, Object[].class);
        for (int i = 0; i < bound.length; i++) bound[i] = MethodHandle.converted(target.type().parameterType(at + i), bound[i]);
        return new MethodHandle(target.type().dropParameterTypes(at, at + bound.length), arguments -> target.invokeWithArguments(MethodHandle.spliced(arguments, at, at, bound)));
    }

    public static MethodHandle dropArguments(MethodHandle target, int at, Class<?>... types) {
        return new MethodHandle(target.type().insertParameterTypes(at, types), arguments -> target.invokeWithArguments(MethodHandle.spliced(arguments, at, at + types.length, new Object[0])));
    }

    public static MethodHandle filterReturnValue(MethodHandle target, MethodHandle filter) {
        if (!filter.type().parameterList().equals(List.of(target.type().returnType()))) throw MethodHandle.mismatch();
        return new MethodHandle(target.type().changeReturnType(filter.type().returnType()), arguments -> filter.invoke(target.invokeWithArguments(arguments)));
    }

    public static MethodHandle filterArguments(MethodHandle target, int at, MethodHandle... filters) {
        MethodType type = target.type();
        for (int i = 0; i < filters.length; i++) if (filters[i] != null) type = type.changeParameterType(at + i, filters[i].type().parameterType(0));
        return new MethodHandle(type, arguments -> {
            for (int i = 0; i < filters.length; i++) if (filters[i] != null) arguments[at + i] = filters[i].invoke(arguments[at + i]);
            return target.invokeWithArguments(arguments);
        });
    }

    public static MethodHandle guardWithTest(MethodHandle test, MethodHandle then, MethodHandle otherwise) {
        return new MethodHandle(then.type(), arguments -> {
            return ((Boolean) test.invokeWithArguments(Arrays.copyOf(arguments, test.type().parameterCount())) ? then : otherwise).invokeWithArguments(arguments);
        });
    }

    public static MethodHandle permuteArguments(MethodHandle target, MethodType type, int... order) {
        boolean fits = order.length == target.type().parameterCount() && type.returnType() == target.type().returnType();
        for (int i = 0; fits && i < order.length; i++) fits = order[i] >= 0 && order[i] < type.parameterCount() && type.parameterType(order[i]) == target.type().parameterType(i);
        if (!fits) throw MethodHandle.mismatch();
        return new MethodHandle(type, arguments -> target.invokeWithArguments(Arrays.stream(order).mapToObj(from -> arguments[from]).toArray()));
    }

    public static MethodHandle foldArguments(MethodHandle target, MethodHandle combiner) {
        int results = combiner.type().returnType() == void.class ? 0 : 1;
        return new MethodHandle(target.type().dropParameterTypes(0, results), arguments -> {
            Object result = combiner.invokeWithArguments(Arrays.copyOf(arguments, combiner.type().parameterCount()));
            return target.invokeWithArguments(results == 0 ? arguments : MethodHandle.spliced(arguments, 0, 0, new Object[] {result}));
        });
    }

    public static MethodHandle catchException(MethodHandle target, Class<? extends Throwable> caught, MethodHandle handler) {
        return new MethodHandle(target.type(), arguments -> {
            try {
                return target.invokeWithArguments(arguments);
            } catch (Throwable e) {
                if (!caught.isInstance(e)) throw e;
                return handler.invokeWithArguments(Arrays.copyOf(MethodHandle.spliced(arguments, 0, 0, new Object[] {e}), handler.type().parameterCount()));
            }
        });
    }
}
