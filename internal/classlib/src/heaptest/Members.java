package heaptest;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** The lookups of java.lang.Class, kept apart since few programs use them. */
public final class Members {
    private Members() {}

    public static Field[] declaredFields(Class<?> type) {
        Field[] fields = ReflectionData.fields(type, null).clone();
        for (int i = 0; i < fields.length; i++) fields[i] = (Field) fields[i].copy(null);
        return fields;
    }

    public static Field declaredField(Class<?> type, String name) throws NoSuchFieldException {
        return (Field) field(ReflectionData.fields(type, name), name).copy(null);
    }

    public static Field field(Field[] fields, String name) throws NoSuchFieldException {
        for (Field field : fields) if (field.getName().equals(name)) return field;
        throw new NoSuchFieldException(name);
    }

    /** A type, its superclasses, and then all their interfaces. */
    private static List<Class<?>> lineage(Class<?> type) {
        List<Class<?>> all = new ArrayList<Class<?>>();
        for (; type != null; type = type.getSuperclass()) all.add(type);
        for (int i = 0; i < all.size(); i++) {
            for (Class<?> implemented : all.get(i).getInterfaces()) if (!all.contains(implemented)) all.add(implemented);
        }
        return all;
    }

    public static Field[] publicFields(Class<?> type) {
        List<Field> found = new ArrayList<Field>();
        for (Class<?> owner : lineage(type)) {
            if (owner != type && owner.getClassLoader() == null) continue;
            for (Field field : owner.getDeclaredFields()) if (Modifier.isPublic(field.getModifiers())) found.add(field);
        }
        return found.toArray(new Field[0]);
    }

    /** The members of one kind, and of one name unless that is null: those declared, or else the public ones. */
    private static List<Executable> search(Class<?> type, Class<?> kind, String name, boolean declared) {
        List<Executable> found = new ArrayList<Executable>();
        for (Class<?> owner : lineage(type)) {
            for (Executable member : ReflectionData.executables(owner, name, kind == Method.class)) {
                if (kind == Method.class && name != null && !name.equals(member.getName()) || !declared && !Modifier.isPublic(member.getModifiers())) continue;
                if (owner != type && owner.isInterface() && Modifier.isStatic(member.getModifiers())) continue;
                Executable earlier = owner == type ? null : pick(found, member.getName(), member.getParameterTypes());
                if (earlier != null && !(isHelper(owner) && Modifier.isAbstract(earlier.getModifiers()))) continue;
                if (earlier != null) found.remove(earlier);
                member = (Executable) member.copy(null);
                if (owner.isInterface() && java.lang.reflect.Proxy.isProxyClass(type)) member.moveTo(type, Modifier.PUBLIC | Modifier.FINAL, null);
                found.add(member);
            }
            if (declared || kind == Constructor.class) break;
        }
        return found;
    }

    private static Executable pick(List<Executable> members, String name, Class<?>[] types) {
        for (Executable member : members) {
            if (member.getName().equals(name) && member.takes(types, null)) return member;
        }
        return null;
    }

    private static Executable require(Class<?> type, Class<?> kind, String name, Class<?>[] types, boolean declared) throws NoSuchMethodException {
        if (types == null) types = new Class<?>[0];
        for (Executable own : ReflectionData.executables(type, name, kind == Method.class)) {
            boolean fits = (kind != Method.class || own.getName().equals(name)) && own.takes(types, null);
            if (fits && (declared || Modifier.isPublic(own.getModifiers()))) return asInJdk((Executable) own.copy(null), type, declared);
        }
        Executable member = declared || kind != Method.class ? null : pick(search(type, kind, name, false), name, types);
        if (member == null && declared && kind == Method.class) member = fromHelper(type, name, types);
        if (member != null && type.getClassLoader() == null && isHelper(member.getDeclaringClass())) member.moveTo(type, member.getModifiers(), null);
        if (member != null) return asInJdk(member, type, declared);
        //#if Library.TightSignatures
        StringJoiner call = new StringJoiner(",", type.getName() + "." + name + "(", ")");
        //#else
        StringJoiner call = new StringJoiner(", ", type.getName() + "." + name + "(", ")");
        //#endif
        for (Class<?> parameter : types) call.add(parameter == null ? "null" : parameter.getName());
        throw new NoSuchMethodException(call.toString());
    }

    private static String descriptor(Executable member) {
        StringJoiner text = new StringJoiner(",", member.getName() + "(", ")");
        for (Class<?> parameter : member.getParameterTypes()) text.add(parameter.getSimpleName());
        return text.toString();
    }

    /** Gives a method of the library to the nearest class that has it in the JDK, whose overrides are not all ours. */
    private static Executable asInJdk(Executable member, Class<?> type, boolean declared) {
        Class<?> ours = member.getDeclaringClass();
        if (declared || ours.getClassLoader() != null || !(member instanceof Method) || Modifier.isStatic(member.getModifiers())) return member;
        for (Class<?> owner : lineage(type)) {
            if (owner.getClassLoader() != null || !Reflection.declares(owner, descriptor(member))) continue;
            if (owner != ours && ours.isAssignableFrom(owner)) member.moveTo(owner, member.getModifiers(), null);
            break;
        }
        return member;
    }

    /** The JVM lists them backwards. */
    public static Class<?>[] declaredClasses(Class<?> type) {
        if (type.getClassLoader() == null) throw VM.notSimulated("listing the member classes of " + type.getName());
        return List.of(Reflection.nested(type)).reversed().toArray(new Class<?>[0]);
    }

    private static boolean isHelper(Class<?> type) { return type.getName().startsWith("heaptest."); }

    /** A library class may inherit, from a superclass that only we have, what the JDK's declares. */
    private static Executable fromHelper(Class<?> type, String name, Class<?>[] types) {
        Executable member = type.getClassLoader() == null ? pick(search(type, Method.class, name, false), name, types) : null;
        if (member == null) return null;
        if (Modifier.isPublic(member.getDeclaringClass().getModifiers()) && !isHelper(member.getDeclaringClass()) && !Reflection.declares(type, descriptor(member))) return null;
        member.moveTo(type, member.getModifiers(), null);
        return member;
    }

    public static Method[] declaredMethods(Class<?> type) {
        boolean ours = type.getClassLoader() == null && type != Object.class && !type.isInterface() && !type.isArray() && !type.isPrimitive();
        if (ours && !java.lang.reflect.Proxy.isProxyClass(type)) throw VM.notSimulated("listing the declared methods of " + type.getName());
        return search(type, Method.class, null, true).toArray(new Method[0]);
    }

    public static Method[] publicMethods(Class<?> type) { return search(type, Method.class, null, false).toArray(new Method[0]); }
    public static Constructor<?>[] constructors(Class<?> type, boolean declared) { return search(type, Constructor.class, "<init>", declared).toArray(new Constructor<?>[0]); }

    public static Method method(Class<?> type, String name, Class<?>[] types, boolean declared) throws NoSuchMethodException {
        return (Method) require(type, Method.class, Objects.<String>requireNonNull(name), types, declared);
    }

    public static <T> Constructor<T> constructor(Class<T> type, Class<?>[] types, boolean declared) throws NoSuchMethodException {
        return (Constructor<T>) require(type, Constructor.class, "<init>", types, declared);
    }

    public static <T> T instantiate(Class<T> type) throws InstantiationException, IllegalAccessException {
        try {
            return Members.<T>constructor(type, null, true).newInstance();
        } catch (NoSuchMethodException e) {
            throw (InstantiationException) new InstantiationException(type.getName()).initCause(e);
        } catch (InvocationTargetException e) {
            throw Reflection.<RuntimeException>smuggle(e.getCause());
        }
    }

    public static Class<?> enclosing(Class<?> type) {
        int end = type.getName().lastIndexOf('$', type.getName().length() - type.getSimpleName().length() - 1);
        return end < 0 || type.isArray() || type.isSynthetic() || Reflection.contents(type) != 0 ? null : Reflection.findClass(type.getName().substring(0, end), true);
    }

    public static RecordComponent[] components(Class<?> record) {
        List<RecordComponent> found = new ArrayList<RecordComponent>();
        for (Field field : record.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) continue;
            found.add(new RecordComponent(field, (Method) pick(search(record, Method.class, field.getName(), true), field.getName(), new Class<?>[0])));
        }
        return found.toArray(new RecordComponent[0]);
    }

    /** The method or constructor in whose code a class is declared, if it is of this kind. */
    public static <E extends java.lang.reflect.Executable> E enclosingCode(Class<?> type, Class<E> kind) {
        int slot = Reflection.enclosingSlot(type);
        if (slot < 0) return null;
        Class<?> outer = enclosing(type);
        for (java.lang.reflect.Executable each : kind == Method.class ? outer.getDeclaredMethods() : outer.getDeclaredConstructors()) if (each.slot == slot) return kind.cast(each);
        return null;
    }
}
