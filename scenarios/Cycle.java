// Two objects that refer to each other are still collected.
//
// A collector traces from the roots and counts no references, so a cycle that
// no root reaches is garbage. The weak references only watch: they keep nothing.
//
//JAVA 8
//JAVA_OPTIONS -Xmx20m -XX:+UseSerialGC -verbose:gc

import java.lang.ref.WeakReference;

public class Cycle {
    static class Outer {
        final byte[] payload = new byte[1024 * 1024];
        final Inner inner = new Inner();

        // An inner class's instance has a hidden field for the object that made it.
        class Inner {
            Outer owner() {
                return Outer.this;
            }
        }
    }

    static WeakReference<Object> outerWatch;
    static WeakReference<Object> innerWatch;

    static void makeCycle() {
        Outer outer = new Outer();
        outerWatch = new WeakReference<Object>(outer);
        innerWatch = new WeakReference<Object>(outer.inner);
        System.gc();
        report("While a local variable holds the cycle");
        System.out.println("It leads back to itself: " + (outer.inner.owner() == outer));
    }

    static void report(String when) {
        System.out.println(when + ": outer " + state(outerWatch) + ", inner " + state(innerWatch));
    }

    static String state(WeakReference<Object> watch) {
        return watch.get() == null ? "reclaimed" : "in the heap";
    }

    public static void main(String[] args) {
        makeCycle();
        report("After the method returns");
        System.gc();
        report("After the next collection");
    }
}
