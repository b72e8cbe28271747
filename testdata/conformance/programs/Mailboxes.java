import java.util.*;

/** Delivers messages to mailboxes that hold the latest fifty. */
public class Mailboxes {
    static class Message {
        final String subject;
        final char[] body;

        Message(String subject, int length) {
            this.subject = subject;
            body = new char[length];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(4);
        Map<String, ArrayDeque<Message>> boxes = new HashMap<>();
        String[] users = new String[120];
        for (int i = 0; i < users.length; i++) {
            users[i] = "user" + i;
            boxes.put(users[i], new ArrayDeque<>());
        }
        for (int i = 0; i < 90000; i++) {
            ArrayDeque<Message> box = boxes.get(users[random.nextInt(users.length)]);
            box.addLast(new Message("note " + i, 300 + random.nextInt(900)));
            if (box.size() > 50) box.removeFirst();
        }
        System.out.println("mailboxes " + boxes.size());
    }
}
