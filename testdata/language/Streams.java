import java.util.*;
import java.util.stream.*;

public class Streams {
    record Person(String name, int age) {}

    public static void main(String[] args) {
        List<Person> people = List.of(new Person("Ann", 31), new Person("Bo", 25), new Person("Cy", 31));
        System.out.println(people.stream().filter(p -> p.age() > 26).map(Person::name).collect(Collectors.joining(", ", "[", "]")));
        Map<Integer, Long> ages = people.stream().collect(Collectors.groupingBy(Person::age, TreeMap::new, Collectors.counting()));
        System.out.println(ages);
        System.out.println(people.stream().sorted(Comparator.comparing(Person::age).thenComparing(Person::name)).findFirst().get());
        System.out.println(IntStream.rangeClosed(1, 5).mapToLong(n -> n * n).sum() + " " + people.stream().mapToInt(Person::age).average().orElse(0));
        System.out.println(Stream.iterate(1, n -> n * 2).peek(n -> System.out.print(n + " ")).skip(2).limit(3).flatMap(n -> Stream.of(n, -n)).toList());
    }
}
