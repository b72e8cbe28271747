package heaptest;

import java.lang.annotation.Annotation;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Reads the compiler's spelling of annotations, and keeps those that a class file would. */
public final class Annotations {
    private static final ClassValue<Annotation[]> DECLARED = new ClassValue<>() {
        protected Annotation[] computeValue(Class<?> type) {
            return read(Reflection.classAnnotations(type), ElementType.TYPE, ElementType.TYPE_USE, ElementType.ANNOTATION_TYPE);
        }
    };
    private static final ClassValue<Annotation[]> PRESENT = new ClassValue<>() {
        protected Annotation[] computeValue(Class<?> type) { return withInherited(type); }
    };

    private Annotations() {}

    /** Those of a declaration's that last until run time, and apply to one of these kinds. Repeated ones go into their container. */
    public static Annotation[] read(String[] spelled, ElementType... kinds) {
        Map<Class<?>, List<Annotation>> byType = new LinkedHashMap<>();
        for (Annotation each : written(spelled)) {
            Target target = meta(each.annotationType(), Target.class);
            boolean applies = target == null || !Collections.disjoint(List.of(target.value()), List.of(kinds));
            if (applies && isKept(each.annotationType())) byType.computeIfAbsent(each.annotationType(), type -> new ArrayList<>()).add(each);
        }
        return byType.values().stream().map(same -> same.size() == 1 ? same.get(0) : contained(same)).toArray(Annotation[]::new);
    }

    private static List<Annotation> written(String[] spelled) {
        List<Annotation> all = new ArrayList<>();
        for (ArrayDeque<String> words = new ArrayDeque<>(List.of(spelled)); !words.isEmpty(); ) all.add((Annotation) value(words, Annotation.class));
        return all;
    }

    private static <A> A meta(Class<?> type, Class<A> wanted) {
        for (Annotation each : written(Reflection.classAnnotations(type))) if (wanted.isInstance(each)) return wanted.cast(each);
        return null;
    }

    private static boolean isKept(Class<?> type) {
        if (type.getClassLoader() == null) return type != Override.class && type != SuppressWarnings.class && type != java.io.Serial.class;
        Retention retention = meta(type, Retention.class);
        return retention != null && retention.value() == RetentionPolicy.RUNTIME;
    }

    private static Annotation contained(List<Annotation> same) {
        Class<?> type = same.get(0).annotationType();
        Repeatable repeatable = meta(type, Repeatable.class);
        if (repeatable == null) throw mistaken();
        return AnnotationHandler.make(repeatable.value(), Map.of("value", same.toArray((Object[]) Array.newInstance(type, 0))));
    }

    static Error mistaken() { return VM.notSimulated("reading an annotation that is from another library, or that javac would refuse"); }

    /** The default of an element; null if it has none. */
    public static Object value(String[] spelled, Class<?> type) { return spelled.length == 0 ? null : value(new ArrayDeque<>(List.of(spelled)), type); }

    private static Object value(ArrayDeque<String> words, Class<?> type) {
        if (type.isArray()) return array(words, type.getComponentType());
        String word = words.pop(), text = word.substring(1);
        try {
            if (word.startsWith("=")) return constant(text, type);
            if (!word.startsWith("@")) throw mistaken();
            Class<?> annotation = Reflection.findClass(text, true);
            Map<String, Object> given = new LinkedHashMap<>();
            for (String name; !(name = words.pop()).equals(")"); ) given.put(name, value(words, annotation.getMethod(name).getReturnType()));
            return type.cast(AnnotationHandler.make(annotation, given));
        } catch (NoSuchMethodException | IllegalArgumentException | ClassCastException e) {
            throw mistaken();
        }
    }

    /** One value may stand without its braces. */
    private static Object array(ArrayDeque<String> words, Class<?> element) {
        List<Object> values = new ArrayList<>();
        if (words.peek().equals("{")) {
            for (words.pop(); !words.peek().equals(")"); ) values.add(value(words, element));
            words.pop();
        } else {
            values.add(value(words, element));
        }
        Object array = Array.newInstance(element, values.size());
        for (int i = 0; i < values.size(); i++) Array.set(array, i, values.get(i));
        return array;
    }

    private static Object constant(String text, Class<?> type) {
        if (type == String.class) return text;
        if (type == Class.class) return Generics.named(text);
        if (type == boolean.class) return text.equals("true");
        if (type.isEnum()) return Enum.valueOf((Class) type, text);
        if (!type.isPrimitive()) throw mistaken();
        if (type != double.class && type != float.class) return Reflection.box(type, Long.parseLong(text));
        double real = Double.parseDouble(text.replace("Inf", "Infinity"));
        return type == float.class ? (Object) (float) real : (Object) real;
    }

    /** The array is shared, as is that of all. */
    public static Annotation[] declared(Class<?> type) { return DECLARED.get(ofProgram(type)); }

    public static Annotation[] all(Class<?> type) { return PRESENT.get(ofProgram(type)); }

    /** Those that a class inherits come first. */
    private static Annotation[] withInherited(Class<?> type) {
        Map<Class<?>, Annotation> all = new LinkedHashMap<>();
        if (type.getSuperclass() != null && type.getSuperclass().getClassLoader() != null) {
            for (Annotation each : all(type.getSuperclass())) if (meta(each.annotationType(), Inherited.class) != null) all.put(each.annotationType(), each);
        }
        for (Annotation each : declared(type)) all.put(each.annotationType(), each);
        return all.values().toArray(new Annotation[0]);
    }

    /** Our library does not have the JDK's annotations. */
    public static Class<?> ofProgram(Class<?> type) {
        if (type.getClassLoader() == null) throw VM.notSimulated("reading the annotations in " + type.getName());
        return type;
    }

    /** No class of the library has one of the program's annotations. */
    public static boolean cannotBeIn(Class<?> owner, Class<?> annotation) { return owner.getClassLoader() == null && annotation.getClassLoader() != null; }

    public static <A> A find(Annotation[] all, Class<A> type) {
        Objects.requireNonNull(type);
        for (Annotation each : all) if (each.annotationType() == type) return type.cast(each);
        return null;
    }

    /** A class that has some of its own inherits none. */
    public static <A> A[] byType(Class<?> owner, Class<A> type) {
        A[] own = byType(declared(owner), type);
        Class<?> parent = owner.getSuperclass();
        return own.length > 0 || parent == null || parent.getClassLoader() == null || meta(type, Inherited.class) == null ? own : byType(parent, type);
    }

    public static <A> A[] byType(Annotation[] all, Class<A> type) {
        Repeatable repeatable = meta(type, Repeatable.class);
        List<Object> found = new ArrayList<>();
        for (Annotation each : all) {
            if (each.annotationType() == type) found.add(each);
            if (repeatable != null && each.annotationType() == repeatable.value()) found.addAll(List.of((Object[]) AnnotationHandler.values(each).get("value")));
        }
        return found.toArray((A[]) Array.newInstance(type, 0));
    }
}
