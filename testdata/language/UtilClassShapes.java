import java.lang.reflect.*;
import java.util.*;
public class UtilClassShapes {
    static class Base { private long id; protected static int count; }
    static final class Person extends Base implements Comparable<Person>, Cloneable { String name = "Al"; int age = 3; boolean ok; transient double[] w;
        public int compareTo(Person o) { return 0; } private String greet(String x, int n) { return x.repeat(n) + name; } }
    static int size(Class<?> t) { if (t == Long.TYPE || t == double.class) return 8; if (t == Boolean.TYPE) return 1; return t == Integer.TYPE ? Integer.BYTES : 4; }
    public static void main(String[] args) throws Exception {
        for (Class<?> c = Person.class; c != Object.class; c = c.getSuperclass())
            for (Field f : c.getDeclaredFields()) if (!Modifier.isStatic(f.getModifiers())) System.out.printf("%-20s %-10s %-6s %d%n", Modifier.toString(f.getModifiers()), f.getType().getSimpleName(), f.getName(), size(f.getType()));
        System.out.println(Arrays.toString(Person.class.getInterfaces()) + Person.class.getCanonicalName() + " " + Person.class.getPackageName() + " " + Person.class.getEnclosingClass());
        Method m = Person.class.getDeclaredMethod("greet", String.class, int.class); m.setAccessible(true);
        System.out.println(m.invoke(Person.class.getDeclaredConstructor().newInstance(), "hi ", 2));
        System.out.println(Array.getLength(Array.newInstance(int.class, 4)) + " " + int[].class.getComponentType() + " " + Modifier.isFinal(Person.class.getModifiers()));
    }
}
