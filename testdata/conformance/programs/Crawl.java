import java.util.*;

/** Fetches pages on three threads, each of which keeps summaries. Argument: pages for each. */
public class Crawl {
    static volatile char[] page;

    public static void main(String[] args) throws InterruptedException {
        final int pages = Integer.parseInt(args[0]);
        Thread[] crawlers = new Thread[3];
        for (int t = 0; t < crawlers.length; t++) {
            crawlers[t] = new Thread() {
                @Override
                public void run() {
                    List<char[]> summaries = new ArrayList<>();
                    try {
                        for (int i = 0; i < pages; i++) {
                            page = new char[10_000];
                            summaries.add(Arrays.copyOf(page, 300));
                            if (i % 100 == 0) Thread.sleep(3);
                        }
                    } catch (InterruptedException e) {
                        throw new IllegalStateException(e);
                    }
                }
            };
            crawlers[t].start();
        }
        for (Thread crawler : crawlers) crawler.join();
        System.out.println("pages " + 3 * pages);
    }
}
