import java.util.*;

/** Renders print jobs page by page, while a slower printer works through them. */
public class Spooler {
    public static void main(String[] args) {
        Random random = new Random(31);
        LinkedList<byte[][]> jobs = new LinkedList<>();
        int printed = 0;
        for (int tick = 0; tick < 400; tick++) {
            byte[][] pages = new byte[1 + random.nextInt(12)][];
            for (int page = 0; page < pages.length; page++) pages[page] = new byte[20000 + random.nextInt(30000)];
            jobs.add(pages);
            if (tick % 10 != 0) printed += jobs.removeFirst().length;
            if (tick % 100 == 99) System.out.println("printed " + printed + " pages");
        }
    }
}
