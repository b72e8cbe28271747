class Reachability {
    static final boolean ALWAYS = true;

    int noReturn(int x) {
        if (x > 0) return 1;
    } // ERROR missing return statement

    int afterLoop(int x) {
        while (x > 0) { return 1; }
    } // ERROR missing return statement

    int brokenLoop() {
        for (;;) { break; }
    } // ERROR missing return statement

    int switchWithoutDefault(int x) {
        switch (x) { case 1: return 1; }
    } // ERROR missing return statement

    int endless() { while (ALWAYS) { } }

    int innerBreak() { while (true) { for (;;) { break; } } }

    int labelled() {
        outer: while (true) { for (;;) { break outer; } }
    } // ERROR missing return statement

    int swallowedBreak() { while (true) { try { break; } finally { return 1; } } }

    int everyCase(int x) {
        switch (x) { case 1: return 1; default: throw new Error(); }
    }

    int continuedDo(boolean b) {
        again: do { continue again; } while (b);
    } // ERROR missing return statement

    void afterReturn() {
        return;
        System.out.println(); // ERROR unreachable statement
    }

    void afterEndlessLoop() {
        while (true) { }
        int x = 1; // ERROR unreachable statement
    }

    void afterBreak(int x) {
        switch (x) {
            case 1:
                break;
                x++; // ERROR unreachable statement
            case 2:
                x--;
        }
    }

    void neverEntered() {
        while (false) { } // ERROR unreachable statement
        if (false) { System.out.println(); }
    }

    int yields(int x) {
        return switch (x) {
            case 1 -> 1;
            default -> {
                x++;
            } // ERROR switch rule completes without providing a value
        };
    }

    static { // ERROR initializer must be able to complete normally
        throw new Error();
    }
}
