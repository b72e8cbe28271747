import java.util.*;
import java.util.function.*;
import java.util.stream.*;

class Calls {
    Calls(int size) { }

    static void one(int a) { }

    static void pair(Integer a, Object b) { }

    static void pair(Object a, Integer b) { }

    static <T extends Number> T number(T value) { return value; }

    void arguments(List<String> strings) {
        one(); // ERROR cannot be applied to given types
        one(1, 2); // ERROR cannot be applied to given types
        new java.util.Scanner(System.out); // ERROR no suitable constructor
        new java.util.PriorityQueue<>("big"); // ERROR no suitable constructor
        one("1"); // ERROR String cannot be converted to int
        one(1L); // ERROR possible lossy conversion
        pair(1, 1); // ERROR reference to pair is ambiguous
        pair("a", "b"); // ERROR no suitable method found for pair(String,String)
        new Calls(); // ERROR constructor Calls(int) in class Calls cannot be applied
        strings.add(1); // ERROR int cannot be converted to String
        number("one"); // ERROR String cannot be converted to Number
        String text = number(1); // ERROR Integer cannot be converted to String
        System.out.println(one(1)); // ERROR 'void' type not allowed here
        List<String> wrong = Arrays.asList(1, 2); // ERROR List<Integer> cannot be converted to List<String>
        List<String> diamond = new ArrayList<>(List.of(1)); // ERROR cannot be converted
        Collections.sort(new ArrayList<Calls>()); // ERROR incompatible types
        strings.of("x"); // ERROR illegal static interface method call
    }

    void functions(List<String> strings) {
        Object notFunctional = () -> { }; // ERROR Object is not a functional interface
        Runnable tooMany = x -> { }; // ERROR incompatible parameter types
        Runnable valued = () -> 1; // ERROR bad return type
        Supplier<String> empty = () -> { }; // ERROR missing return value
        Supplier<String> wrong = () -> 1; // ERROR bad return type in lambda expression: int cannot be converted to String
        Function<String, String> typed = (Integer i) -> ""; // ERROR incompatible parameter types
        Supplier<String> unknown = Calls::missing; // ERROR cannot find symbol
        Supplier<Integer> unbound = String::length; // ERROR invalid method reference
        Function<Integer, String> both = Integer::toString; // ERROR ambiguous
        Function<String, String> result = String::length; // ERROR bad return type in method reference
        strings.stream().map(s -> s.lenght()).count(); // ERROR Did you mean length?
        strings.sort(Comparator.comparing(s -> s.length()).reversed()); // ERROR method length() in Object
        List<Integer> sizes = strings.stream().map(s -> s.trim()).collect(Collectors.toList()); // ERROR cannot be converted
    }
}
