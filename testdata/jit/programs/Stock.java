import java.util.*;

public class Stock {
    static class Item {
        int count;
        Optional<Integer> take(int wanted) {
            if (count < wanted) return Optional.empty();
            count -= wanted;
            return Optional.of(wanted);
        }
    }

    public static void main(String[] args) {
        Map<String, Item> shelf = new HashMap<>();
        long sold = 0;
        for (int i = 0; i < 2000000; i++) {
            Item item = shelf.computeIfAbsent("sku-" + i % 300, key -> new Item());
            if (i % 7 == 0) item.count += 10;
            sold += item.take(1 + i % 3).orElse(0);
        }
        System.out.println(sold);
    }
}
