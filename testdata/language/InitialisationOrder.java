public class InitialisationOrder {
    static int say(String text) { System.out.println(text); return 1; }

    interface Plain { int X = say("Plain"); }
    interface WithDefault { int Y = say("WithDefault"); default void method() {} }

    static class Base {
        static int shared = say("Base static");
        int a = say("Base field");
        Base() { say("Base constructor sees " + describe()); }
        String describe() { return "base"; }
    }

    static class Derived extends Base implements Plain, WithDefault {
        static { say("Derived static"); }
        int b = say("Derived field");
        final int constant = 9;
        { say("Derived block"); }
        Derived() { this(say("argument")); say("Derived()"); }
        Derived(int n) { say("Derived(int)"); }
        String describe() { return b + " and " + constant; }
    }

    public static void main(String[] args) {
        Derived[] array = new Derived[1];
        say(Derived.class.getName());
        say("inherited " + Derived.shared);
        new Derived();
        say("" + Derived.X);
    }
}
