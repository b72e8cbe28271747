//JAVA_OPTIONS -Xms128m -Xmx128m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Ranks the pages of a random web by the links between them. */
public class Ranks {
    static final int PAGES = 50000;
    static final double DAMPING = 0.85;

    static List<List<Integer>> weave(Random random) {
        List<List<Integer>> links = new ArrayList<>();
        for (int page = 0; page < PAGES; page++) {
            List<Integer> targets = new ArrayList<>();
            for (int left = random.nextInt(16); left > 0; left--) {
                int target = random.nextInt(1 + random.nextInt(PAGES));
                if (target != page && !targets.contains(target)) {
                    targets.add(target);
                }
            }
            links.add(targets);
        }
        return links;
    }

    static double[] spread(List<List<Integer>> links, double[] ranks) {
        double[] next = new double[PAGES];
        double stranded = 0;
        for (int page = 0; page < PAGES; page++) {
            List<Integer> targets = links.get(page);
            if (targets.isEmpty()) {
                stranded += ranks[page];
            }
            for (int target : targets) {
                next[target] += ranks[page] / targets.size();
            }
        }
        for (int page = 0; page < PAGES; page++) {
            next[page] = (1 - DAMPING) / PAGES + DAMPING * (next[page] + stranded / PAGES);
        }
        return next;
    }

    public static void main(String[] args) {
        List<List<Integer>> links = weave(new Random(8));
        double[] ranks = new double[PAGES];
        Arrays.fill(ranks, 1.0 / PAGES);
        for (int round = 0; round < 100; round++) {
            ranks = spread(links, ranks);
        }
        double[] settled = ranks;
        IntStream.range(0, PAGES).boxed()
                .sorted(Comparator.comparingDouble(page -> -settled[page]))
                .limit(5)
                .forEach(page -> System.out.printf("page %d: %.6f%n", page, settled[page]));
    }
}
