import java.lang.reflect.*;
import java.util.*;

public class GenericReflection<E> {
    sealed interface Shape permits Square, Circle {}
    record Circle() implements Shape {}
    record Square() implements Shape, Comparable<Square> {
        public int compareTo(Square other) { return 0; }
    }

    abstract static class Token<T> {}

    int plain;
    String[][] grid;
    E[] elements;
    Map<? super E, List<? extends int[]>> nested;
    Map.Entry<?, String> entry;

    public static void main(String[] args) {
        for (Field field : GenericReflection.class.getDeclaredFields()) System.out.println(field.getGenericType().getTypeName());
        ParameterizedType token = (ParameterizedType) new Token<List<String>>() {}.getClass().getGenericSuperclass();
        System.out.println(token + " " + token.getRawType() + " " + token.getOwnerType() + " " + token.getActualTypeArguments()[0]);
        System.out.println(Arrays.toString(Square.class.getGenericInterfaces()) + " " + Square.class.getGenericSuperclass());
        System.out.println(Shape.class.getGenericSuperclass() + " " + int[].class.getGenericSuperclass() + " " + int.class.getGenericSuperclass());
        System.out.println(Shape.class.isSealed() + " " + Circle.class.isSealed() + " " + Arrays.toString(Shape.class.getPermittedSubclasses()));
        int[][] table = (int[][]) Array.newInstance(int.class, 2, 3);
        Array.setInt(table[1], 2, 9);
        System.out.println(Arrays.deepToString(table) + " " + Array.getLong(table[1], 2));
        ClassValue<String> names = new ClassValue<>() {
            protected String computeValue(Class<?> type) {
                System.out.println("computed");
                return type.getSimpleName();
            }
        };
        System.out.println(names.get(Circle.class) + names.get(Circle.class));
    }
}
