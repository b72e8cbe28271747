import java.util.*;
import java.util.stream.*;
import static java.util.stream.Collectors.*;

public class PayrollReport {
    enum Department { SALES, ENGINEERING, SUPPORT }
    record Employee(String name, Department department, int age, double salary, List<String> skills) {}

    public static void main(String[] args) {
        List<Employee> staff = List.of(new Employee("Asha", Department.ENGINEERING, 31, 98_500, List.of("java", "sql")), new Employee("Ben", Department.SALES, 45, 61_000, List.of("excel")),
                new Employee("Chen", Department.ENGINEERING, 27, 87_250.5, List.of("go", "java")), new Employee("Dara", Department.SUPPORT, 38, 49_900, List.of("sql", "excel")),
                new Employee("Eli", Department.SALES, 23, 61_000, List.of()));
        System.out.println(staff.stream().collect(groupingBy(Employee::department, () -> new EnumMap<>(Department.class), averagingDouble(Employee::salary))));
        System.out.println("Top: " + staff.stream().collect(groupingBy(Employee::department, TreeMap::new, collectingAndThen(maxBy(Comparator.comparingDouble(Employee::salary)), e -> e.map(Employee::name).orElse("-")))));
        System.out.println(staff.stream().collect(partitioningBy(e -> e.age() > 30, mapping(Employee::name, joining(", ", "[", "]")))));
        System.out.println(staff.stream().collect(groupingBy(e -> e.age() / 10 * 10, flatMapping(e -> e.skills().stream(), toSet()))));
        System.out.println(staff.stream().map(Employee::salary).distinct().sorted(Comparator.reverseOrder()).skip(1).findFirst());
        System.out.println(staff.stream().collect(summarizingDouble(Employee::salary)));
        staff.stream().sorted(Comparator.comparing(Employee::salary).reversed().thenComparing(Employee::name, String.CASE_INSENSITIVE_ORDER))
                .forEachOrdered(e -> System.out.printf("%-6s|%-12s|%,12.2f%n", e.name(), e.department(), e.salary()));
        try {
            staff.stream().collect(toMap(Employee::salary, Employee::name));
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }
}
