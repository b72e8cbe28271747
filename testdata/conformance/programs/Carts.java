import java.util.*;

/** Keeps a cart for each shopper, and forgets the carts that have been idle for long. */
public class Carts {
    static class Cart {
        final List<int[]> items = new ArrayList<>();
        int lastSeen;
    }

    public static void main(String[] args) {
        Map<Integer, Cart> carts = new HashMap<>();
        Random random = new Random(11);
        for (int minute = 0; minute < 120; minute++) {
            for (int visit = 0; visit < 300; visit++) {
                Cart cart = carts.computeIfAbsent(minute * 20 + random.nextInt(400), id -> new Cart());
                cart.items.add(new int[200 + random.nextInt(600)]);
                cart.lastSeen = minute;
            }
            int now = minute;
            carts.values().removeIf(cart -> cart.lastSeen < now - 6);
            if (minute % 40 == 39) System.out.println("minute " + minute + ": " + carts.size() + " carts");
        }
    }
}
