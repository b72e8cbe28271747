// A leak: objects that nobody needs, but that are still reachable.
//
// Each request opens a session that registers itself as a listener, and closing
// it forgets to take it off the list. In the log, the size after each collection
// climbs until full collections free nothing.
//
//JAVA 8
//JAVA_OPTIONS -Xms16m -Xmx16m -XX:+UseSerialGC -verbose:gc

import java.util.ArrayList;
import java.util.List;

public class Leak {
    static final List<Session> listeners = new ArrayList<Session>();

    static class Session {
        final byte[] state = new byte[64 * 1024];
        boolean open = true;

        Session() {
            listeners.add(this);
        }

        void respond() {
            byte[] response = new byte[128 * 1024]; // true garbage
            response[0] = state[0];
        }

        void close() {
            open = false; // the fix: listeners.remove(this);
        }
    }

    public static void main(String[] args) {
        for (int request = 1; request <= 1000; request++) {
            Session session = new Session();
            session.respond();
            session.close();
            if (request % 50 == 0) {
                System.out.println(request + " requests served, " + listeners.size() + " closed sessions still listening");
            }
        }
    }
}
