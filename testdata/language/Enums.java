import java.util.*;
import java.util.function.IntBinaryOperator;

public class Enums {
    enum Operation implements IntBinaryOperator {
        ADD("+") { public int applyAsInt(int a, int b) { return a + b; } },
        NEGATE {
            public int applyAsInt(int a, int b) { return -a; }
            @Override public String toString() { return "minus"; }
        };

        static final Map<String, Operation> BY_SIGN = new TreeMap<>();
        static { for (Operation o : values()) BY_SIGN.put(o.sign, o); }

        final String sign;
        Operation() { this("-"); }
        Operation(String sign, int... unused) { this.sign = sign; }
    }

    enum Day { MON, TUE, WED, }
    enum Nothing {}

    public static void main(String[] args) {
        for (Operation o : Operation.values()) System.out.println(o + " " + o.name() + o.ordinal() + " " + o.applyAsInt(2, 3) + " " + o.getClass().getName());
        System.out.println(Operation.BY_SIGN + " " + Day.valueOf("WED").compareTo(Day.MON) + " " + (Day.values() != Day.values()) + Nothing.values().length);
        Map<Day, Integer> hours = new EnumMap<>(Day.class);
        hours.put(Day.WED, 3);
        hours.put(Day.MON, 1);
        System.out.println(hours + " " + EnumSet.complementOf(EnumSet.of(Day.TUE)) + " " + Operation.ADD.getDeclaringClass());
        try {
            Day.valueOf("SUN");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
