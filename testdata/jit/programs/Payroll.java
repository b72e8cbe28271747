import java.util.*;

public class Payroll {
    static class Employee {
        final String name, team;
        final double hours;
        Employee(String name, String team, double hours) { this.name = name; this.team = team; this.hours = hours; }
        double pay() { return hours <= 40 ? hours * 20 : 800 + (hours - 40) * 30; }
    }

    public static void main(String[] args) {
        String[] teams = {"sales", "stores", "support"};
        double total = 0;
        for (int week = 0; week < 12000; week++) {
            List<Employee> staff = new ArrayList<>();
            for (int i = 0; i < 100; i++) staff.add(new Employee("e" + i, teams[i % 3], 30 + (i + week) % 20));
            Map<String, Double> byTeam = new TreeMap<>();
            for (Employee e : staff) byTeam.merge(e.team, e.pay(), Double::sum);
            total += byTeam.get("sales");
        }
        System.out.println((long) total);
    }
}
