package heaptest;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Member;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Reads the compiler's spelling of a generic type: words in prefix order. */
public final class Generics {
    private record Applied(Class<?> raw, List<Type> arguments) implements ParameterizedType {
        public Type getRawType() { return raw; }
        public Type getOwnerType() { return raw.getDeclaringClass(); }
        public Type[] getActualTypeArguments() { return arguments.toArray(new Type[0]); }
        public String toString() { return arguments.stream().map(Type::getTypeName).collect(Collectors.joining(", ", raw.getName() + "<", ">")); }
    }

    private record ArrayOf(Type element) implements GenericArrayType {
        public Type getGenericComponentType() { return element; }
        public String toString() { return element.getTypeName() + "[]"; }
    }

    private record Wildcard(Type bound, boolean lower) implements WildcardType {
        public Type[] getLowerBounds() { return lower ? new Type[] {bound} : new Type[0]; }
        public Type[] getUpperBounds() { return new Type[] {lower ? Object.class : bound}; }
        public String toString() { return lower ? "? super " + bound.getTypeName() : bound == Object.class ? "?" : "? extends " + bound.getTypeName(); }
    }

    /** Its user is the class or the method that declares it, or without bounds, that mentions it. */
    private record Variable(String name, GenericDeclaration user, String bounds) implements TypeVariable<GenericDeclaration> {
        public Type[] getBounds() {
            if (bounds == null) return declaration().getBounds();
            List<Type> all = new ArrayList<>();
            for (ArrayDeque<String> words = words(bounds); !words.isEmpty(); ) all.add(read(words, user));
            return all.toArray(new Type[0]);
        }

        private Variable declaration() {
            for (GenericDeclaration in = user; in != null; in = in instanceof Class<?> inner ? inner.getEnclosingClass() : ((Member) in).getDeclaringClass()) {
                for (TypeVariable<?> each : in.getTypeParameters()) if (each.getName().equals(name)) return (Variable) each;
            }
            throw VM.notSimulated("the declaration of a method's type variable, from a class inside it");
        }

        public boolean equals(Object other) { return other instanceof Variable that && name.equals(that.name) && declaration().user.equals(that.declaration().user); }
        public int hashCode() { return name.hashCode(); }
        public String getName() { return name; }
        public String toString() { return name; }
    }

    private Generics() {}

    public static Type superclass(Class<?> type) {
        String[] spelled = Reflection.genericSupertypes(type);
        return spelled.length == 0 || type.getSuperclass() == null ? type.getSuperclass() : read(spelled[0], type);
    }

    public static Type[] interfaces(Class<?> type) {
        String[] spelled = Reflection.genericSupertypes(type);
        if (spelled.length == 0) return type.getInterfaces();
        return Arrays.stream(spelled).skip(type.isInterface() ? 0 : 1).map(text -> read(text, type)).toArray(Type[]::new);
    }

    public static Type read(String spelled, GenericDeclaration user) { return read(words(spelled), user); }

    private static ArrayDeque<String> words(String spelled) { return new ArrayDeque<>(List.of(spelled.split(" "))); }

    public static TypeVariable<?>[] variables(Class<?> type) { return variables(Reflection.classVariables(type), type); }

    public static TypeVariable<?>[] variables(String[] spelled, GenericDeclaration owner) {
        return Arrays.stream(spelled).map(text -> text.split(" ", 2)).map(parts -> new Variable(parts[0], owner, parts[1])).toArray(TypeVariable<?>[]::new);
    }

    /** Null if it is not the name of a primitive type. */
    public static Class<?> primitive(String name) {
        for (Class<?> type : List.of(int.class, long.class, double.class, float.class, short.class, char.class, byte.class, boolean.class, void.class)) {
            if (type.getName().equals(name)) return type;
        }
        return null;
    }

    static Class<?> named(String name) { return primitive(name) != null ? primitive(name) : Reflection.findClass(name, true); }

    private static Type read(ArrayDeque<String> words, GenericDeclaration user) {
        String word = words.pop();
        switch (word) {
            case "!": throw VM.notSimulated("the generic type of an inner class of a generic class");
            case "'": return new Variable(words.pop(), user, null);
            case "[": return new ArrayOf(read(words, user));
            case "+", "-": return new Wildcard(read(words, user), word.equals("-"));
            case "<":
                Applied applied = new Applied((Class<?>) read(words, user), new ArrayList<>());
                while (!words.peek().equals(">")) applied.arguments().add(read(words, user));
                words.pop();
                return applied;
            default: return named(word);
        }
    }
}
