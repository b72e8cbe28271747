import java.lang.ref.WeakReference;
import java.util.function.Function;

/** What an inner class or a lambda keeps alive. */
public class Captures {
    int field;

    class Inner {}
    static class Nested {}

    Object anonymous() { return new Object() {}; }
    Object plainLambda() { return (Runnable) () -> {}; }
    Object lambdaWithField() { return (Runnable) () -> field++; }
    Object lambdaWithCopy() { int copy = field; return (Runnable) () -> System.out.println(copy); }
    Object lambdaWithAnonymous() { return (Runnable) () -> new Object() {}; }
    Object reference() { return (Runnable) this::hashCode; }
    static Object unusedVariable(Object o) { return new Object() {}; }
    static Object usedVariable(Object o) { return new Object() { public int hashCode() { return o.hashCode(); } }; }
    static Object onlyInInitialiser(Object o) { return new Object() { int hash = o.hashCode(); }; }

    static void test(String title, Function<Captures, Object> make) {
        Captures owner = new Captures();
        WeakReference<Object> probe = new WeakReference<>(owner);
        Object made = make.apply(owner);
        owner = null;
        System.gc();
        System.out.println(title + ": " + (probe.get() != null ? "kept" : "collected"));
    }

    public static void main(String[] args) {
        test("inner", c -> c.new Inner());
        test("nested", c -> new Nested());
        test("anonymous", Captures::anonymous);
        test("plain lambda", Captures::plainLambda);
        test("lambda with a field", Captures::lambdaWithField);
        test("lambda with a copy", Captures::lambdaWithCopy);
        test("lambda with an anonymous class", Captures::lambdaWithAnonymous);
        test("reference", Captures::reference);
        test("unused variable", Captures::unusedVariable);
        test("used variable", Captures::usedVariable);
        test("only in an initialiser", Captures::onlyInInitialiser);
    }
}
