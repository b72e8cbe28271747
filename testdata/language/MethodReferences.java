import java.util.*;
import java.util.function.*;

public class MethodReferences {
    static class Base { String who() { return "base"; } }

    static class Derived extends Base {
        class Part { public String toString() { return "part of " + who(); } }
        String who() { return "derived"; }
        String all() {
            Supplier<String> own = this::who, inherited = super::who;
            Supplier<Part> part = Part::new;
            return own.get() + " " + inherited.get() + " " + part.get();
        }
    }

    static long twice(long n) { return 2 * n; }
    static String many(Object... items) { return items.length + " items"; }

    public static void main(String[] args) {
        System.out.println(new Derived().all());
        Function<Integer, Object> widening = MethodReferences::twice;
        BiFunction<String, Integer, Character> unbound = String::charAt;
        BiFunction<String, Integer, String> varargs = MethodReferences::many;
        IntFunction<int[][]> arrays = int[][]::new;
        UnaryOperator<int[]> copier = int[]::clone;
        Supplier<List<String>> lists = ArrayList<String>::new;
        ToLongFunction<List<?>> size = List::size;
        System.out.println(widening.apply(4) + " " + unbound.apply("abc", 1) + " " + varargs.apply("", 1) + " " + arrays.apply(3).length
            + " " + copier.apply(new int[2]).length + " " + size.applyAsLong(lists.get()));
        String text = "first";
        Supplier<String> bound = text::toUpperCase;
        text = "second";
        Consumer<Object> print = System.out::println;
        print.accept(bound.get());
    }
}
