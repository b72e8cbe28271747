import java.util.*;

public class ClosingOrder {
    record Resource(String name, boolean fails) implements AutoCloseable {
        Resource { System.out.println("open " + name); }

        @Override public void close() {
            System.out.println("close " + name);
            if (fails) throw new IllegalStateException("cannot close " + name);
        }
    }

    static int parse(List<String> fields) {
        try (var first = new Resource("socket", true); var second = new Resource("cursor", false)) {
            return fields.stream().map(String::trim).mapToInt(Integer::parseInt).sum();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("bad row " + fields, e);
        } finally {
            System.out.println("finally");
        }
    }

    public static void main(String[] args) {
        try {
            parse(List.of("1", " 2"));
        } catch (RuntimeException e) {
            System.out.println(e + " " + e.getSuppressed().length);
        }
        parse(Arrays.asList("3", "four"));
    }
}
