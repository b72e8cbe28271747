import java.io.*;
import java.math.*;
import java.time.*;
import java.util.*;

public class Serializing {
    enum Colour { RED, GREEN { } }

    static class Base {
        int fromBase = 1;
        Base() { System.out.println("Base()"); }
    }

    static class Person extends Base implements Serializable, Comparable<Person> {
        static int made = 0;
        final String name;
        transient String secret = "s";
        Person friend = this;
        double[] marks = {1.5, 2};
        Colour colour = Colour.GREEN;

        Person(String name) { this.name = name; fromBase = 2; }
        public int compareTo(Person other) { return name.compareTo(other.name); }
        public String toString() { return name + secret + fromBase + (friend == this) + Arrays.toString(marks) + colour; }
    }

    static class Custom extends Person {
        private static final long serialVersionUID = 42;
        Custom() { super("custom"); }

        private void writeObject(ObjectOutputStream out) throws IOException {
            out.defaultWriteObject();
            out.writeUTF("hidden");
            out.write(new byte[1500]);
            out.writeObject(name);
        }

        private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.defaultReadObject();
            secret = in.readUTF();
        }
    }

    public static class Outside implements Externalizable {
        int n;
        public Outside() { System.out.println("Outside()"); }
        public void writeExternal(ObjectOutput out) throws IOException { out.writeInt(7); }
        public void readExternal(ObjectInput in) throws IOException { n = in.readInt(); }
        public String toString() { return "outside " + n; }
    }

    static class Single implements Serializable {
        static final Single ONE = new Single();
        Object readResolve() { return ONE; }
        public String toString() { return "same " + (this == ONE); }
    }

    static class Needy { Needy(int n) {} }
    static class Unreadable extends Needy implements Serializable { Unreadable() { super(1); } }
    record Point(int x, long y, Object tag) implements Serializable {}

    static void roundTrip(Object value) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(value);
                out.writeInt(5);
                out.reset();
                out.writeObject("end");
            }
            System.out.println(bytes.size() + " " + Arrays.hashCode(bytes.toByteArray()));
            ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()));
            System.out.println(Arrays.deepToString(new Object[] {in.readObject(), in.readInt(), in.readObject()}));
            in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        List<Integer> some = List.of(3, 1, 2);
        Stack<String> stack = new Stack<>();
        stack.push("top");
        Map<String, Object> map = new HashMap<>();
        map.put("k", 'c');
        Object[] values = {
            null, "text", 1.5f, true, new int[][] {{1}, {2, 3}}, new Person("ann"), new Custom(), new Outside(), Single.ONE, new Unreadable(), new Point(1, 2, "t"),
            new Point(1, 2, new Object()), some, Map.of("a", 1L), Set.of(Colour.RED), new ArrayList<>(some), new LinkedList<>(some), new ArrayDeque<>(some), new HashSet<>(some),
            new LinkedHashSet<>(some), new TreeSet<>(some), stack, map, new LinkedHashMap<>(map), new TreeMap<>(map), Arrays.asList("a", "a"), new BigDecimal("-200.50"),
            new UUID(1, 2), new StringBuilder("sb"), LocalDate.of(2024, 2, 29), LocalDateTime.of(2024, 1, 2, 3, 4), LocalTime.MAX, Duration.ofMillis(1500), Instant.EPOCH,
        };
        for (Object value : values) roundTrip(value);
        try {
            new ObjectInputStream(new ByteArrayInputStream("plain".getBytes()));
        } catch (IOException e) {
            System.out.println(e);
        }
    }
}
