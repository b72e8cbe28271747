import java.io.IOException;
import java.lang.annotation.Annotation;
import java.util.*;
import java.util.function.Function;

// Corners of the type system that javac accepts, and the methods that they end up calling.
public class RareTypes {
    interface Start { void start(); }
    interface Stop { void stop(); }
    interface Starts extends Start, Stop { default void stop() { System.out.println("stopped by default"); } }
    interface Stoppable extends Stop { void pause(); }
    interface Stops extends Stop { default void stop() { System.out.println("stopped by the other part"); } }

    interface Two<A, B extends Number> { String take(A a); String take(B b); }
    @FunctionalInterface interface One extends Two<Long, Long> {}

    interface Typed { Collection count(Set<String> names); }
    interface Loose { Collection<Integer> count(Set names); }
    interface Either extends Typed, Loose {}

    interface RawNames { List names(); }
    interface Names<T> { List<T> names(); }
    interface AllNames<T> extends RawNames, Names<T> {}

    abstract static class Sender<T> {
        abstract String send(T message);
        String send(String text) { return "sent " + text; }
    }
    static class TextSender extends Sender<String> {}
    static class LoudSender extends TextSender {}

    interface Wide { <X> Object make(X x); }
    interface Narrow { <Y> String make(Y y); }
    static String pick(Wide maker) { return "wide"; }
    static String pick(Narrow maker) { return "narrow"; }
    static String describe(Object any) { return "" + any; }

    interface Sink<T> { void pour(List<? extends T> items); }
    static <T> void feed(Sink<? extends T> sink, T unrelated) { sink.pour(null); }

    interface Risky<T, E extends Exception> { T apply(T t) throws E; }
    static <T, E extends Exception> Function<T, T> sneak(Risky<T, E> risky) throws E { return t -> t; }
    static String read(String name) throws IOException { return name; }

    static class Cell<T extends Number> {}
    static <T> List<? super T> above(T t) { return new ArrayList<Object>(); }
    static <U> List<? super List<? super U>> around(List<? super U> inner) { return new ArrayList<Object>(); }

    static <A, B extends A> B second(List<A> wide, List<B> narrow) { return null; }
    static String show(String text) { return "text"; }
    static String show(char[] letters) { return "letters"; }

    enum Side { LEFT }
    @interface Marker {}

    public static void main(String[] args) throws IOException {
        ((Start & Stop & Starts) () -> {}).stop();
        Stop stop = (Stoppable & Stops) () -> System.out.println("paused");
        stop.stop();
        ((Stoppable) stop).pause();

        One one = n -> "took " + n;
        System.out.println(((Two) one).take((Number) 5L) + " " + ((Two) one).take((Object) 6L));

        Either either = (Set names) -> Arrays.asList(names.size());
        System.out.println(((Typed) either).count(Collections.singleton("a")) + " " + either.count(new HashSet<String>()));

        AllNames<String> all = () -> Arrays.asList("first");
        System.out.println(all.names().get(0).length());

        Sender<String> sender = new LoudSender();
        System.out.println(RareTypes.<String>viaBase(sender, "word"));

        EnumMap raw = new EnumMap(Side.class);
        Object key = Side.LEFT;
        raw.put(key, 1);
        System.out.println(raw);

        System.out.println(pick(RareTypes::describe));
        feed((List<? extends String> items) -> System.out.println("poured " + items), 1);
        Function<String, String> nested = sneak(outer -> Optional.of(outer).map(sneak(inner -> read(inner))).get());
        System.out.println(nested.apply("nested"));

        Cell<? super Number> bounded = new Cell<Number>();
        Cell<Number> exact = bounded;
        var projected = around(above(1));
        List<? super List<Object>> lists = projected;
        System.out.println(show(second(Collections.singletonList("a"), Collections.emptyList())));
        Marker marker = null;
        Annotation annotation = marker;
        int \ud835\udc65 = 7;
        System.out.println(𝑥 + " " + "\u005c\u005cn" + "\u005c\\u005c\]" + "\\u0041" + (exact != null) + lists + annotation);
    }

    static <T> String viaBase(Sender<T> sender, T message) { return sender.send(message); }
}
