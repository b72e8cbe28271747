public class Interfaces {
    interface Greeter {
        String name();
        default String greet() { return prefix() + name(); }
        private String prefix() { return "hello "; }
        static Greeter of(String name) { return () -> name; }
    }

    interface Loud extends Greeter {
        default String greet() { return Greeter.super.greet().toUpperCase(); }
    }

    interface Polite { default String greet() { return "good day"; } }

    static class Base { public String name() { return "base"; } }
    static class Nearest extends Base implements Greeter, Loud {}

    static class Both extends Base implements Loud, Polite {
        public String greet() { return Loud.super.greet() + ", " + Polite.super.greet(); }
    }

    public static void main(String[] args) {
        Loud lambda = () -> "lambda";
        for (Greeter g : new Greeter[] {Greeter.of("you"), new Nearest(), new Both(), lambda}) System.out.println(g.greet());
        System.out.println(lambda.equals(lambda) + " " + (lambda.hashCode() == System.identityHashCode(lambda)));
    }
}
