//JAVA_OPTIONS -Xms256m -Xmx256m -XX:+UseSerialGC

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Parses lines of comma-separated orders, and reports on them with streams. */
public class Orders {
    record Order(int id, String customer, String city, int quantity, BigDecimal price) {
        static Order parse(String line) {
            String[] parts = line.split(",");
            return new Order(Integer.parseInt(parts[0]), parts[1], parts[2].trim().toUpperCase(), Integer.parseInt(parts[3]), new BigDecimal(parts[4]));
        }

        BigDecimal total() {
            return price.multiply(BigDecimal.valueOf(quantity));
        }
    }

    public static void main(String[] args) {
        String[] cities = {"Oslo", "Lima", "Pune", "Graz", "Cork"};
        Random random = new Random(3);
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 150000; i++) {
            lines.add(String.format("%d,customer%d, %s,%d,%d.%02d", i, random.nextInt(2000), cities[random.nextInt(5)],
                    1 + random.nextInt(9), random.nextInt(200), random.nextInt(100)));
        }
        List<Order> orders = lines.stream().map(Order::parse).collect(Collectors.toList());
        Map<String, BigDecimal> byCity = orders.stream()
                .collect(Collectors.groupingBy(Order::city, TreeMap::new, Collectors.reducing(BigDecimal.ZERO, Order::total, BigDecimal::add)));
        byCity.forEach((city, total) -> System.out.println(city + " " + total));
        orders.stream()
                .filter(order -> order.quantity() > 4)
                .sorted(Comparator.comparing(Order::customer).thenComparing(Order::id))
                .limit(3)
                .forEach(System.out::println);
    }
}
