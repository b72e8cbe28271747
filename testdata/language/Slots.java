import java.lang.ref.WeakReference;
import java.util.*;

/** Which locals are roots: javac's slots, under the interpreter's liveness. */
public class Slots {
    static WeakReference<Object> probe;

    static <T> T watch(T object) { probe = new WeakReference<>(object); return object; }

    static boolean report(String title) {
        System.gc();
        System.out.println(title + ": " + (probe.get() != null ? "alive" : "collected"));
        return false;
    }

    static void outOfScope() { { Object o = watch(new Object()); } report("out of scope"); }
    static void reused() { { Object o = watch(new Object()); } int n = 1; report("reused"); }
    static void onlyDeclared() { { Object o = watch(new Object()); } int n; report("only declared"); }
    static void constant() { { Object o = watch(new Object()); } final int n = 1; report("constant"); }
    static void secondSlot() { { int a = 0; Object o = watch(new Object()); } int n = 1; report("second slot"); }
    static void wide() { { int a = 0; Object o = watch(new Object()); } long n = 1; report("under a long"); }
    static void wideLater() { { int a = 0; Object o = watch(new Object()); } double n; report("before a double"); n = 1; report("after it"); }
    static void merge(boolean b) { if (b) { Object o = watch(new Object()); } report("after a merge"); }
    static void mergeOfReferences(boolean b) { if (b) { Object o = watch(new Object()); } else { String s = ""; } report("both references"); }
    static void forEachArray() { for (int n : watch(new int[1])) {} report("for-each array"); }
    static void forEachList() { for (Object o : watch(new ArrayList<>())) {} report("for-each list"); }
    static void lock() { synchronized (watch(new Object())) {} report("lock"); }
    static void stringSwitch() { switch (watch(new String("s"))) { case "s": } report("string switch"); }
    static void pattern() { if (watch(new Object()) instanceof String s) {} report("pattern"); }
    static void operand() { Objects.equals(watch(new Object()), report("operand")); report("operand used"); }
    static void replaced() { Object o = watch(new Object()); o = report("being replaced"); report("replaced"); }
    static void parameter(Object o) { o = null; report("parameter cleared"); }
    static void loopTest() { for (int i = 0; i < 1 || report("loop test"); i++) { Object o = watch(new Object()); } }
    static void doLoop() { do { Object o = watch(new Object()); } while (report("do loop")); }
    static void inFinally() { try { int a = 0; Object o = watch(new Object()); } catch (Error e) {} finally { report("finally"); } }
    static Object returning() { try { return watch(new Object()); } finally { report("returning"); } }

    static void handler() {
        try { Object first = "", o = watch(new Object()); throw new Error(); } catch (Error e) { report("handler"); }
    }

    static void caught() {
        try { throw watch(new Error()); } catch (Error e) {}
        report("caught");
    }

    static void resource() throws Exception {
        try (AutoCloseable c = watch(new AutoCloseable() { public void close() {} })) {}
        report("resource");
    }

    public static void main(String[] args) throws Exception {
        outOfScope(); reused(); onlyDeclared(); constant(); secondSlot(); wide(); wideLater(); merge(true); mergeOfReferences(true);
        forEachArray(); forEachList(); lock(); stringSwitch(); pattern(); operand(); replaced(); parameter(watch(new Object()));
        loopTest(); doLoop(); inFinally(); returning(); handler(); caught(); resource();
    }
}
