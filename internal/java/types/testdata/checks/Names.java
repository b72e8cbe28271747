import java.util.ArrayList;
import java.util.List;

class Names {
    int count;
    int early = late + 1; // ERROR illegal forward reference
    int late = late + 1; // ERROR self-reference in initializer
    int count; // ERROR variable count is already defined in class Names

    void instance() { }

    class Inner { }

    static class Secret {
        private int hidden;
        private Secret(int x) { }
    }

    void unknown(List<String> list, int[] array, String text, int number) {
        cuont++; // ERROR Did you mean count?
        cuont--; // FOLLOWS the same misspelling
        Strng s; // ERROR Did you mean String?
        string t; // ERROR Did you mean String?
        HashMap<String, String> map; // ERROR import java.util.HashMap;
        Student student; // ERROR Student.java
        system.out.println(); // ERROR Did you mean System?
        System.out.printLn("x"); // ERROR Did you mean println?
        System.otu.println("x"); // ERROR Did you mean out?
        instanse(); // ERROR Did you mean instance?
        list.length(); // ERROR Call size().
        array.length(); // ERROR field length
        number = text.length; // ERROR Call length().
        text.frobnicate(); // ERROR cannot find symbol: method frobnicate()
        number.toString(); // ERROR int cannot be dereferenced
        Object made = Inner(); // ERROR new Inner
        made = String; // ERROR is a type
        made = java.util.Lisst.of(); // ERROR Did you mean List?
        made = heaptest.VM.class; // ERROR cannot find symbol
        made = text.value; // ERROR value
        { int scoped = 1; }
        scoped++; // ERROR cannot find symbol: variable scoped
        int number = 2; // ERROR variable number is already defined in method unknown
        list.forEach(text -> { }); // ERROR already defined
    }

    static void statics() {
        count = 1; // ERROR non-static variable count cannot be referenced from a static context
        instance(); // ERROR non-static method instance()
        Names.instance(); // ERROR non-static method instance()
        Object self = this; // ERROR non-static variable this
        new Inner(); // ERROR Declare Inner static
        new Names().new Inner();
        int local = 1;
        record Point() { int x() { return local; } } // ERROR non-static variable local
    }

    void jumps(int x) {
        break; // ERROR break outside switch or loop
    }

    void labels(int x) {
        while (x > 0) continue missing; // ERROR undefined label: missing
        block: { continue block; } // ERROR not a loop label
    }

    void patterns(Object o) {
        if (!(o instanceof String s)) return;
        s.length();
        if (o instanceof Integer i || i > 0) { } // ERROR cannot find symbol: variable i
        while (!(o instanceof Long n)) o = 1L;
        n.intValue();
    }
}

class Box<T> {
    static T shared; // ERROR non-static type variable T

    void peek(Names.Secret secret) {
        secret.hidden = 1; // ERROR hidden has private access in Secret
        new Names.Secret(1); // ERROR has private access
        secret.clone(); // ERROR has protected access in Object
    }
}

class Child extends Box<String> {
    int size;

    Child(int size) { }

    Child() {
        this(size); // ERROR before supertype constructor has been called
    }
}

class Orphan extends Missing { // ERROR cannot find symbol: class Missing
    void call() { inherited(); } // FOLLOWS the missing superclass
}
