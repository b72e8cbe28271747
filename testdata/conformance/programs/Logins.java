import java.util.HashMap;
import java.util.Map;

/** Sessions live for a number of rounds amid request garbage. Arguments: rounds, sessions for each round, lifetime, pause in ms. */
public class Logins {
    static class Session {
        final long[] history = new long[120];
        final String user;

        Session(int id) {
            user = Integer.toString(id);
        }
    }

    static byte[] response;

    public static void main(String[] args) throws InterruptedException {
        int rounds = Integer.parseInt(args[0]);
        int each = Integer.parseInt(args[1]);
        int lifetime = Integer.parseInt(args[2]);
        Map<Integer, Session> open = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < each; i++) {
                int id = round * each + i;
                open.put(id, new Session(id));
                open.remove(id - lifetime * each);
                response = new byte[1500];
            }
            Thread.sleep(Integer.parseInt(args[3]));
        }
        System.out.println("open sessions " + open.size());
    }
}
