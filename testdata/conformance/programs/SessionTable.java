import java.util.HashMap;
import java.util.Map;

/** Keeps the latest sessions in a map. Arguments: sessions kept, sessions in all, bytes each. */
public class SessionTable {
    public static void main(String[] args) {
        int kept = Integer.parseInt(args[0]);
        int total = Integer.parseInt(args[1]);
        int size = Integer.parseInt(args[2]);
        Map<Integer, byte[]> sessions = new HashMap<>();
        for (int id = 0; id < total; id++) {
            sessions.put(id, new byte[size]);
            sessions.remove(id - kept);
        }
        System.out.println("sessions " + sessions.size());
    }
}
