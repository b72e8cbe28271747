package java.io;

import heaptest.Reflection;
import heaptest.VM;
import java.lang.reflect.*;
import java.util.*;

/** What a stream says of one class. Reflection serves the program's classes, and SerialForms the library's. */
public class ObjectStreamClass implements ObjectStreamConstants {
    private static final Map<Class<?>, ObjectStreamClass> KNOWN = new HashMap<>();

    final Class<?> type;
    long uid;
    int flags;
    ObjectStreamField[] fields = {};
    ObjectStreamClass parent;

    ObjectStreamClass(Class<?> type) { this.type = type; }

    public static synchronized ObjectStreamClass lookup(Class<?> type) {
        if (!Serializable.class.isAssignableFrom(type) && !type.isArray()) return null;
        ObjectStreamClass described = KNOWN.get(type);
        if (described == null) KNOWN.put(type, described = new ObjectStreamClass(type).describe());
        return described;
    }

    public String getName() { return type.getName(); }
    public long getSerialVersionUID() { return uid; }
    public Class<?> forClass() { return type; }
    public ObjectStreamField[] getFields() { return fields.clone(); }
    public String toString() { return getName() + ": static final long serialVersionUID = " + uid + "L;"; }

    public ObjectStreamField getField(String name) {
        for (ObjectStreamField field : fields) if (field.getName().equals(name)) return field;
        return null;
    }

    boolean isLibrarys() { return type.getClassLoader() == null; }

    private ObjectStreamClass describe() {
        flags = SC_SERIALIZABLE;
        parent = type.getSuperclass() == null || type.getSuperclass() == java.util.FixedMap.class ? null : lookup(type.getSuperclass());
        if (Enum.class.isAssignableFrom(type)) flags |= SC_ENUM;
        else if (type.isArray()) uid = SerialNumbers.compute(type);
        else if (isLibrarys()) SerialForms.describe(this);
        else describeProgramsClass();
        return this;
    }

    private void describeProgramsClass() {
        if (type.isSynthetic() || Proxy.isProxyClass(type)) VM.notSimulated("serializing a lambda or a proxy");
        if (parent != null && parent.isLibrarys() && parent.type != Number.class) VM.notSimulated("serializing a subclass of " + parent.getName());
        if (field("serialPersistentFields") != null) VM.notSimulated("serialPersistentFields");
        Field declared = field("serialVersionUID");
        int constant = Modifier.STATIC | Modifier.FINAL;
        if (declared != null && (declared.getModifiers() & constant) == constant) uid = ((Number) get(declared, null)).longValue();
        else if (!type.isRecord()) uid = SerialNumbers.compute(type);
        if (Externalizable.class.isAssignableFrom(type) && !type.isRecord()) {
            flags = SC_EXTERNALIZABLE | SC_BLOCK_DATA;
            return;
        }
        if (hook("writeObject", ObjectOutputStream.class) != null) flags |= SC_WRITE_METHOD;
        List<ObjectStreamField> kept = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) kept.add(new ObjectStreamField(field.getName(), field.getType().descriptorString()));
        }
        Collections.sort(kept);
        fields = kept.toArray(fields);
    }

    /** A declared field that can be read and written, or null. */
    Field field(String name) {
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name) && field.trySetAccessible()) return field;
        }
        return null;
    }

    static Object get(Field field, Object target) {
        try {
            return field.get(target);
        } catch (IllegalAccessException e) {
            throw new InternalError(e);
        }
    }

    private static Executable declared(Class<?> owner, String name, Class<?>... parameters) {
        for (Executable each : Reflection.executables(owner, name)) {
            if (Arrays.equals(each.getParameterTypes(), parameters) && !Modifier.isStatic(each.getModifiers())) return each;
        }
        return null;
    }

    /** The private method by which a class writes or reads its own part, or null. */
    Executable hook(String name, Class<?> stream) {
        Executable found = type.isRecord() ? null : declared(type, name, stream);
        return found != null && Modifier.isPrivate(found.getModifiers()) ? found : null;
    }

    /** Calls a method or a constructor, whose exceptions pass as they are. */
    static Object call(Executable code, Object target, Object... arguments) {
        try {
            return code.call(target, arguments, code instanceof Method method ? method.getReturnType() : void.class);
        } catch (InvocationTargetException e) {
            throw Reflection.<RuntimeException>smuggle(e.getCause());
        }
    }

    /** What an object's writeReplace or readResolve gives; the object itself if it has none. */
    static Object substitute(Object object, String name) {
        for (Class<?> owner = object.getClass(); owner.getClassLoader() != null && !owner.isArray(); owner = owner.getSuperclass()) {
            Executable found = declared(owner, name);
            if (found != null) return owner == object.getClass() || !Modifier.isPrivate(found.getModifiers()) ? call(found, object) : object;
        }
        return object;
    }

    /** Runs the constructor of the first class that is not serializable, or an externalizable class's own. */
    Object instantiate() throws InvalidClassException {
        boolean external = (flags & SC_EXTERNALIZABLE) != 0;
        Class<?> base = type;
        while (!external && Serializable.class.isAssignableFrom(base)) base = base.getSuperclass();
        Executable constructor = declared(base, "<init>");
        boolean usable = constructor != null && (external ? Modifier.isPublic(constructor.getModifiers()) : !Modifier.isPrivate(constructor.getModifiers()));
        if (!usable || Modifier.isAbstract(type.getModifiers())) throw new InvalidClassException(getName(), "no valid constructor");
        Object made = Reflection.allocate(type, true);
        call(constructor, made);
        return made;
    }

    Object instantiateRecord(Map<String, Object> values) throws InvalidObjectException {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] arguments = new Object[components.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = components[i].getType();
            arguments[i] = values.getOrDefault(components[i].getName(), Reflection.box(types[i], 0));
            if (!types[i].isPrimitive() && !values.containsKey(components[i].getName())) arguments[i] = null;
        }
        try {
            Object made = Reflection.allocate(type, true);
            call(declared(type, "<init>", types), made, arguments);
            return made;
        } catch (RuntimeException e) {
            throw (InvalidObjectException) new InvalidObjectException(e.getMessage()).initCause(e);
        }
    }

    /** This class and those above it, the highest first. */
    List<ObjectStreamClass> levels() {
        List<ObjectStreamClass> levels = new ArrayList<>();
        for (ObjectStreamClass level = this; level != null; level = level.parent) levels.addFirst(level);
        return levels;
    }
}
