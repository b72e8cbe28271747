package heaptest;

import java.lang.reflect.GenericArrayType;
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

    private record Variable(String name, Class<?> user) implements TypeVariable<Class<?>> {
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

    public static Type read(String spelled, Class<?> user) { return read(new ArrayDeque<>(List.of(spelled.split(" "))), user); }

    private static Type read(ArrayDeque<String> words, Class<?> user) {
        String word = words.pop();
        switch (word) {
            case "!": throw VM.notSimulated("the generic type of an inner class of a generic class");
            case "'": return new Variable(words.pop(), user);
            case "[": return new ArrayOf(read(words, user));
            case "+", "-": return new Wildcard(read(words, user), word.equals("-"));
            case "<":
                Applied applied = new Applied((Class<?>) read(words, user), new ArrayList<>());
                while (!words.peek().equals(">")) applied.arguments().add(read(words, user));
                words.pop();
                return applied;
            default: return Reflection.findClass(word, true);
        }
    }
}
