import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

public class AnnotationsAtRunTime {
    enum Level { LOW, HIGH }

    @Retention(RetentionPolicy.RUNTIME) @Target({ElementType.TYPE, ElementType.METHOD}) @Inherited
    @interface Table { String value(); }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Check {
        int min() default 2 * 3;
        long[] sizes() default {1, 2};
        Level level() default Level.LOW;
        Class<?> type() default Object.class;
        char mark() default '\n';
        double ratio() default 0.5f;
        Table table() default @Table("in\"ner");
    }

    @Retention(RetentionPolicy.RUNTIME) @Repeatable(Roles.class) @interface Role { String value(); }
    @Retention(RetentionPolicy.RUNTIME) @interface Roles { Role[] value(); }
    @Retention(RetentionPolicy.RUNTIME) @Target(ElementType.FIELD) @interface Column {}
    @interface NotKept {}

    static final String PREFIX = "t_";

    @Table(PREFIX + "base") @NotKept @Role("a") @Role("b")
    static class Base<K extends Comparable<K> & java.io.Serializable, V> {
        @Check(min = -1, sizes = 7, level = Level.HIGH, type = int[].class) @Column int size;
        @Deprecated Base(@Role("first") int a, String b) {}
        Base() {}
        @Override @Table("text") public String toString() { return ""; }
        public <T extends Number> List<? super T> pick(Map<K, V> map, @Check T[] from, int... rest) { return null; }
    }

    static class Derived extends Base<String, String> {}
    record Point(@Column int x, @Role("y") List<String> y) {}

    static void show(Object... all) { System.out.println(Arrays.deepToString(all)); }

    public static void main(String[] args) throws Exception {
        show(Base.class.getAnnotations(), Derived.class.getAnnotations(), Derived.class.getDeclaredAnnotations());
        show(Base.class.getAnnotationsByType(Role.class), Base.class.getAnnotation(Role.class), Base.class.isAnnotationPresent(NotKept.class));
        show(Table.class.getAnnotation(Retention.class).value(), Table.class.getAnnotation(Target.class).value(), Table.class.isAnnotation(), String.class.getAnnotation(Table.class));

        Check check = Base.class.getDeclaredField("size").getAnnotation(Check.class);
        check.sizes()[0] = 99;
        show(check.min(), check.sizes(), check.level(), check.type(), (int) check.mark(), check.ratio(), check.table(), check.annotationType());
        Table table = Base.class.getAnnotation(Table.class);
        show(table.equals(Derived.class.getAnnotation(Table.class)), table.equals(check.table()), table.hashCode(), Check.class.getMethod("min").getDefaultValue());

        Constructor<?> constructor = Base.class.getDeclaredConstructor(int.class, String.class);
        show(constructor.getAnnotations(), constructor.getParameterAnnotations(), constructor.getParameters(), Base.class.getMethod("toString").getAnnotations());
        for (RecordComponent part : Point.class.getRecordComponents()) {
            show(part.getGenericType(), part.getAnnotations(), part.getAccessor().getAnnotations(), Point.class.getDeclaredField(part.getName()).getAnnotations());
        }

        Method pick = Base.class.getMethod("pick", Map.class, Number[].class, int[].class);
        show(pick, pick.isVarArgs(), pick.getGenericReturnType(), pick.getGenericParameterTypes(), pick.getTypeParameters()[0].getBounds());
        for (Parameter each : pick.getParameters()) show(each, each.getName(), each.getType(), each.isAnnotationPresent(Check.class));
        for (TypeVariable<?> each : Base.class.getTypeParameters()) show(each, each.getBounds());
        show(Arrays.stream(AnnotationsAtRunTime.class.getDeclaredClasses()).map(Class::getSimpleName).sorted().toList());

        for (String name : List.of("getFirst", "size", "stream", "toString", "reversed", "getClass")) {
            show(name, ArrayList.class.getMethod(name).getDeclaringClass(), LinkedList.class.getMethod(name).getDeclaringClass());
        }
        show(int[][].class.descriptorString(), Point.class.isNestmateOf(Base.class), Point.class.isHidden());
    }
}
