import java.util.*;

public class Sets {
    public static void main(String[] args) {
        Set<Integer> hashed = new HashSet<>();
        for (int i = 0; i < 20; i++) hashed.add(i * i * 37 % 101 - 20);
        TreeSet<Integer> sorted = new TreeSet<>(hashed);
        System.out.println(hashed);
        System.out.println(sorted.first() + " " + sorted.ceiling(30) + " " + sorted.headSet(10) + " " + sorted.descendingSet() + " " + sorted.equals(hashed));
        Set<String> linked = new LinkedHashSet<>(List.of("c", "a", "b", "a"));
        linked.retainAll(Set.of("a", "c"));
        System.out.println(linked);
    }
}
