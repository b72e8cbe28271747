import java.util.*;

/** Opens windows whose listeners are never removed, until the heap is full. */
public class Listeners {
    interface Listener {
        void changed(int value);
    }

    static final List<Listener> registered = new ArrayList<>();

    static class Window {
        final int[] pixels = new int[96];
        int last;

        Window() {
            registered.add(new Listener() {
                public void changed(int value) { last = value; }
            });
        }
    }

    public static void main(String[] args) {
        while (true) new Window();
    }
}
