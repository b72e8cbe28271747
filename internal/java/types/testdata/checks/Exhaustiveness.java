class Exhaustiveness {
    enum Colour { RED, GREEN, BLUE }

    int sizes(Colour colour, int n) {
        n = switch (colour) { case RED, GREEN, BLUE -> 1; };
        n = switch (colour) { case RED -> 1; case GREEN -> 2; }; // ERROR Add a case for BLUE
        return switch (n) { case 1 -> 1; }; // ERROR does not cover all possible input values
    }
}
