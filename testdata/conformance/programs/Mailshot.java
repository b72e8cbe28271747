import java.util.*;

/** Builds a letter for each customer, and sends them in batches. Arguments: letters, batch. */
public class Mailshot {
    public static void main(String[] args) throws InterruptedException {
        int batch = Integer.parseInt(args[1]), sent = 0;
        List<String> outbox = new ArrayList<>();
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            StringBuilder letter = new StringBuilder("dear customer ").append(i);
            for (int p = 0; p < 12; p++) letter.append(", we write to tell you about our newest offer");
            outbox.add(letter.toString());
            if (outbox.size() == batch) {
                sent += batch;
                outbox = new ArrayList<>();
                Thread.sleep(3);
            }
        }
        System.out.println("sent " + sent);
    }
}
