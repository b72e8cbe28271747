//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.*;
/** Lab: a web shop. Sessions live for a while, requests die at once, the catalogue lives for ever. */
public class Shop {
    record Product(int id, String name, double price) {}
    record Line(Product product, int count) {}
    static final class Session { final List<Line> cart = new ArrayList<>(); final byte[] state = new byte[512]; }
    public static void main(String[] args) {
        var random = new Random(42);
        var catalogue = new ArrayList<Product>();
        for (int i = 0; i < 60_000; i++) catalogue.add(new Product(i, "product-" + i, i * 0.01));
        var sessions = new LinkedHashMap<Integer, Session>(16, .75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, Session> e) { return size() > 10_000; }
        };
        long bytes = 0;
        for (int r = 0; r < 300_000; r++) {
            Session s = sessions.computeIfAbsent(r / 3 + random.nextInt(100), k -> new Session());
            s.cart.add(new Line(catalogue.get(random.nextInt(catalogue.size())), 1));
            byte[] response = new byte[1024 + random.nextInt(2048)];
            bytes += response.length;
        }
        System.out.println("served " + bytes);
    }
}
