/**
 * Overflows the survivor space with objects at some distance from a local or a static field, and drops them.
 * What the next collection copies is then the JDK's objects that were met sooner.
 * The distance is one less than the first argument's length; a second argument chooses the field.
 */
public class Overflow {
    static Object sink, held;

    static Object build(int distance) {
        Object[] wide = new Object[8000];
        for (int i = 0; i < wide.length; i++) wide[i] = new byte[240];
        Object head = wide;
        for (int i = 0; i < distance; i++) head = new Object[] {head};
        return head;
    }

    static void fillEden() {
        Runtime runtime = Runtime.getRuntime();
        for (long before = Long.MAX_VALUE, now; (now = runtime.freeMemory()) <= before; before = now) sink = new byte[1000];
    }

    static void overflow(int distance, boolean inField) {
        Object local = build(distance);
        if (inField) {
            held = local;
            local = null;
        }
        fillEden();
        held = null;
    }

    public static void main(String[] args) {
        overflow(args[0].length() - 1, args.length > 1);
        fillEden();
    }
}
