import java.util.ArrayList;
import java.util.List;

/** Windows register listeners and never remove them. */
public class Listeners {
    static final List<Runnable> LISTENERS = new ArrayList<>();

    static class Window {
        final byte[] pixels = new byte[350 * 1024];

        Window() {
            LISTENERS.add(new Runnable() {
                @Override
                public void run() {
                    pixels[0]++;
                }
            });
        }
    }

    public static void main(String[] args) {
        for (int opened = 1; ; opened++) {
            new Window();
            if (opened % 20 == 0) {
                System.out.println("opened " + opened);
            }
        }
    }
}
