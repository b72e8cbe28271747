import java.util.*;
import java.util.function.*;

public class Lambdas {
    int total;
    IntUnaryOperator factorial = n -> n < 2 ? 1 : n * this.factorial.applyAsInt(n - 1);

    interface Marker {}
    interface Texts extends Function<String, String> { String apply(String s); }

    static Runnable plain() { return () -> {}; }
    static Supplier<Integer> capturing(int n) { return () -> n; }

    public static void main(String[] args) {
        Function<Double, Function<Long, Supplier<String>>> curried = a -> b -> () -> a + " " + b + " " + args.length;
        System.out.println(curried.apply(1.5).apply(2L).get());
        System.out.println((plain() == plain()) + " " + (capturing(1) == capturing(1)));
        List<IntSupplier> each = new ArrayList<>();
        for (int i : new int[] {1, 2, 3}) each.add(() -> i * i);
        Lambdas it = new Lambdas();
        each.forEach(s -> it.total += s.getAsInt());
        System.out.println(it.total + " " + it.factorial.applyAsInt(10));
        Object both = (Runnable & Marker) () -> System.out.println("both");
        ((Runnable) both).run();
        Function<String, String> general = (Texts) s -> s + "!";
        BinaryOperator<Long> typed = (var a, var b) -> { return a * b; };
        Supplier<Byte> narrowed = () -> 1;
        System.out.println((both instanceof Marker) + general.andThen(String::length).apply("four").toString() + typed.apply(6L, 7L) + narrowed.get().getClass());
    }
}
