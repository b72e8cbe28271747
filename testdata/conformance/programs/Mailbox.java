import java.util.*;

/** A mail server whose queue grows in the day and drains at night. */
public class Mailbox {
    static final Queue<byte[]> queue = new ArrayDeque<>();

    public static void main(String[] args) {
        Random random = new Random(9);
        for (int hour = 0; hour < 72; hour++) {
            boolean day = hour % 24 < 12;
            for (int i = 0; i < (day ? 90 : 20); i++) queue.add(new byte[4000 + random.nextInt(30000)]);
            for (int i = 0; i < 55 && !queue.isEmpty(); i++) queue.remove();
            if (hour % 12 == 11) System.out.println("hour " + hour + " waiting " + queue.size());
        }
    }
}
