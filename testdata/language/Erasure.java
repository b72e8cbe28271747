import java.util.*;
import java.util.function.*;

@SuppressWarnings({"unchecked", "rawtypes"})
public class Erasure {
    static class Box<T> {
        T value;
        T[] array = (T[]) new Object[1];
        void set(T value) { this.value = value; }
    }

    static class Texts extends Box<String> {
        @Override void set(String value) { System.out.println(value.length()); }
    }

    static void attempt(String title, Runnable action) {
        try {
            action.run();
            System.out.println(title + " passes");
        } catch (ClassCastException e) {
            System.out.println(title + " fails");
        }
    }

    public static void main(String[] args) {
        List<String> polluted = (List) new ArrayList<>(List.of(1));
        Box<String> box = new Box<>();
        ((Box) box).value = 2;
        attempt("as Object", () -> { Object o = polluted.get(0); });
        attempt("unused", () -> polluted.get(0));
        attempt("as String", () -> { String s = polluted.get(0); });
        attempt("receiver", () -> polluted.get(0).hashCode());
        attempt("argument", () -> new ArrayList<String>().add(polluted.get(0)));
        attempt("loop", () -> { for (String s : polluted) {} });
        attempt("loop as Object", () -> { for (Object o : polluted) {} });
        attempt("field", () -> box.value.length());
        attempt("array", () -> { int n = box.array.length; });
        attempt("bridge", () -> ((Box) new Texts()).set(3));
        attempt("lambda", () -> polluted.forEach(s -> {}));
        attempt("reference", () -> polluted.forEach(String::length));
        attempt("unboxing", () -> { long n = ((List<Long>) (List) polluted).get(0); });
    }
}
