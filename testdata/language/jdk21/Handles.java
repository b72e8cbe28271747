import java.lang.invoke.*;
import java.util.*;

import static java.lang.invoke.MethodType.methodType;

public class Handles {
    private volatile int count;
    private String name = "one";
    private final long fixed = 3;
    static double total;

    Handles() {}
    Handles(String name) { this.name = name; }
    private String greet(String whom, int times) { return (name + " greets " + whom + ";").repeat(times); }
    static long sum(int... all) { return Arrays.stream(all).sum(); }
    static boolean isSmall(int n) { return n < 10; }
    static void fail() throws java.io.IOException { throw new java.io.IOException("from the target"); }

    interface Action { void run() throws Throwable; }

    static void show(Object... all) { System.out.println(Arrays.deepToString(all)); }

    static void fails(Action action) {
        try {
            action.run();
            show("no failure");
        } catch (Throwable e) {
            show(e);
        }
    }

    public static void main(String[] args) throws Throwable {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        MethodHandle greet = lookup.findVirtual(Handles.class, "greet", methodType(String.class, String.class, int.class));
        Handles made = (Handles) lookup.findConstructor(Handles.class, methodType(void.class, String.class)).invoke("two");
        show(greet, greet.type().toMethodDescriptorString(), (String) greet.invokeExact(made, "you", 2), greet.bindTo(made).invoke("me", (byte) 1));
        fails(() -> greet.invokeExact(made, "you", 2L));
        fails(() -> lookup.findStatic(Handles.class, "fail", methodType(void.class)).invokeExact());
        fails(() -> lookup.findStatic(Handles.class, "absent", methodType(void.class)));
        fails(() -> lookup.findVarHandle(Handles.class, "count", long.class));

        MethodHandle sum = lookup.findStatic(Handles.class, "sum", methodType(long.class, int[].class));
        MethodHandle length = MethodHandles.publicLookup().findVirtual(String.class, "length", methodType(int.class));
        MethodHandle max = lookup.findStatic(Math.class, "max", methodType(int.class, int.class, int.class));
        show(sum.invoke(1, 2, 3), sum.invoke(new int[] {4}), sum.isVarargsCollector(), (int) length.invokeExact("four"), max.invokeWithArguments(List.of(1, 2)));
        MethodHandle atLeast5 = MethodHandles.insertArguments(max, 0, 5), small = lookup.findStatic(Handles.class, "isSmall", methodType(boolean.class, int.class));
        show(MethodHandles.filterArguments(max, 0, length, length).invoke("a", "abc"), MethodHandles.filterReturnValue(length, atLeast5).invoke("ab"));
        MethodHandle guarded = MethodHandles.guardWithTest(small, atLeast5, MethodHandles.dropArguments(MethodHandles.constant(int.class, -1), 0, int.class));
        show(guarded, guarded.invoke(2), guarded.invoke(20));
        lookup.findSetter(Handles.class, "name", String.class).invoke(made, "three");
        show(lookup.findGetter(Handles.class, "name", String.class).invoke(made));

        VarHandle count = lookup.findVarHandle(Handles.class, "count", int.class), total = lookup.findStaticVarHandle(Handles.class, "total", double.class);
        count.setVolatile(made, 1000);
        show(count.compareAndSet(made, 1000, 6), count.compareAndSet(made, 1000, 7), (int) count.getAndAdd(made, 4), count.getAndBitwiseOr(made, 1), (int) count.get(made));
        show(total.getAndAdd(1.5), total.getAndSet(2), Handles.total, count.varType(), count.coordinateTypes());
        try {
            lookup.findVarHandle(Handles.class, "fixed", long.class).set(made, 4L);
        } catch (UnsupportedOperationException e) {
            show("final", made.fixed);
        }
        VarHandle element = MethodHandles.arrayElementVarHandle(String[].class);
        String[] words = {"a", "b"};
        show(element.compareAndExchange(words, 1, "b", "c"), words);
        fails(() -> element.get(words, 2));
    }
}
