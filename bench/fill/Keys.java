import java.util.*;

/** Adds the same thousand keys to a set, but they have no equals, until the heap is full. */
public class Keys {
    static class Key {
        final String name;

        Key(String name) { this.name = name; }
    }

    public static void main(String[] args) {
        Set<Key> seen = new HashSet<>();
        for (int i = 0; ; i++) seen.add(new Key("user" + i % 1000));
    }
}
