import java.util.*;
import java.util.stream.Collectors;

/** Groups each day's sales by shop with a stream, and keeps the largest ones. */
public class Sales {
    static class Sale {
        final int shop, amount;
        final int[] items;

        Sale(Random random) {
            shop = random.nextInt(40);
            amount = random.nextInt(1000);
            items = new int[30 + random.nextInt(60)];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(8);
        List<Sale> largest = new ArrayList<>();
        int shops = 0;
        for (int day = 0; day < 50; day++) {
            List<Sale> sales = new ArrayList<>();
            for (int i = 0; i < 8000; i++) sales.add(new Sale(random));
            Map<Integer, List<Sale>> byShop = sales.stream().collect(Collectors.groupingBy(sale -> sale.shop));
            shops += byShop.size();
            largest.addAll(sales.stream().filter(sale -> sale.amount >= 900).collect(Collectors.toList()));
        }
        System.out.println("reports " + shops + ", large sales " + largest.size());
    }
}
