import java.util.ArrayDeque;
import java.util.Random;

/** Sessions of random sizes come and go. Arguments: sessions, how many are open at once. */
public class Sessions {
    static class Session {
        final char[] name = new char[24];
        final byte[] state;

        Session(int bytes) {
            state = new byte[bytes];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(11);
        ArrayDeque<Session> open = new ArrayDeque<>();
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            open.add(new Session(random.nextInt(6000)));
            if (open.size() > Integer.parseInt(args[1])) {
                open.poll();
            }
        }
        System.out.println("open " + open.size());
    }
}
