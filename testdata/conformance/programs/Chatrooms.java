import java.util.*;

/** Keeps the latest messages of each room, and clears a room now and then. */
public class Chatrooms {
    public static void main(String[] args) {
        Random random = new Random(64);
        List<ArrayDeque<String>> rooms = new ArrayList<>();
        for (int i = 0; i < 40; i++) rooms.add(new ArrayDeque<>());
        char[] text = new char[4000];
        Arrays.fill(text, 'm');
        for (int message = 0; message < 45000; message++) {
            ArrayDeque<String> room = rooms.get(random.nextInt(rooms.size()));
            room.addLast(new String(text, 0, 200 + random.nextInt(3800)));
            if (room.size() > 120) room.removeFirst();
            if (message % 900 == 899) room.clear();
        }
        int kept = 0;
        for (ArrayDeque<String> room : rooms) kept += room.size();
        System.out.println("kept " + kept + " messages");
    }
}
