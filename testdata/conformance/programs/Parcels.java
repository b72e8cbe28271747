import java.util.*;

/** Sorts parcels into vans, and sends a van off when it is full. */
public class Parcels {
    static class Parcel {
        final int weight;
        final byte[] label;

        Parcel(Random random) {
            weight = 1 + random.nextInt(30);
            label = new byte[200 + random.nextInt(600)];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(31);
        Map<Integer, List<Parcel>> vans = new HashMap<>();
        int sent = 0;
        for (int i = 0; i < 220000; i++) {
            int route = random.nextInt(60);
            List<Parcel> van = vans.computeIfAbsent(route, r -> new ArrayList<>());
            van.add(new Parcel(random));
            if (van.size() == 400) {
                vans.remove(route);
                sent++;
            }
        }
        System.out.println("sent " + sent + " vans, " + vans.size() + " waiting");
    }
}
