import java.util.function.IntSupplier;

class Assignment {
    void reads(boolean b, int n) {
        int never;
        System.out.println(never); // ERROR variable never might not have been initialized
        System.out.println(never);
        int oneBranch;
        if (b) oneBranch = 1;
        oneBranch++; // ERROR might not have been initialized
        int both;
        if (b) both = 1; else both = 2;
        int inCondition;
        if (b && (inCondition = n) > 0) both += inCondition;
        if (b || (inCondition = n) > 0) both += inCondition; // ERROR might not have been initialized
        int inLoop;
        while (b) inLoop = 1;
        both += inLoop; // ERROR might not have been initialized
        int beforeBreak;
        while (true) { beforeBreak = 1; break; }
        both += beforeBreak;
        int inTry;
        try { inTry = Integer.parseInt("1"); } catch (RuntimeException e) { }
        both += inTry; // ERROR might not have been initialized
        int inFinally;
        try { both++; } finally { inFinally = 1; }
        both += inFinally;
        int self = self + 1; // ERROR might not have been initialized
        int inSwitch;
        switch (n) { case 1 -> inSwitch = 1; case 2 -> inSwitch = 2; }
        both += inSwitch; // ERROR might not have been initialized
        int everyCase;
        switch (n) { case 1: everyCase = 1; break; default: everyCase = 2; }
        both += everyCase;
        int yielded;
        if (switch (n) { case 1 -> (yielded = 1) > 0; default -> false; }) both += yielded;
        switch (n) {
            case 1: int skipped = 1; break;
            case 2: both += skipped; // ERROR might not have been initialized
        }
        int captured;
        Runnable r = () -> System.out.println(captured); // ERROR might not have been initialized
    }

    void finals(boolean b) {
        final int twice;
        twice = 1;
        twice = 2; // ERROR might already have been assigned
        final int looped;
        while (b) looped = 1; // ERROR might be assigned in loop
        final int once;
        if (b) once = 1; else once = 2;
        final int caught;
        try {
            caught = 1;
        } catch (RuntimeException e) {
            caught = 2; // ERROR might already have been assigned
        }
    }

    void captures(int parameter, int[] values) {
        int changed = 0;
        changed++;
        IntSupplier a = () -> changed; // ERROR referenced from a lambda expression must be final or effectively final
        int later = 0;
        Object o = new Object() { int copy = later; }; // ERROR referenced from an inner class
        later = 1;
        int inside = 0;
        Runnable r = () -> inside++; // ERROR effectively final
        int blank;
        if (parameter > 0) blank = 1; else blank = 2;
        IntSupplier b = () -> blank + parameter;
        for (int value : values) a = () -> value;
        for (int i = 0; i < 3; i++) a = () -> i; // ERROR effectively final
    }

    static class Fields {
        final int x, y = 1;

        Fields() { x = 1; }

        Fields(int value) { this(); }

        Fields(boolean b) {
            if (b) this.x = 1;
        } // ERROR variable x might not have been initialized

        Fields(long value) {
            System.out.println(x); // ERROR variable x might not have been initialized
            x = 1;
        }

        Fields(char c) {
            if (c == 0) return; // ERROR variable x might not have been initialized
            x = 1;
        }
    }

    static class NoConstructor {
        final int x; // ERROR variable x
    }

    static class Statics {
        static final int SET;
        static final int UNSET; // ERROR variable UNSET

        static { SET = 1; }
    }

    record Range(int low, int high) {
        Range { if (low > high) high = low; }
    }
}
