import java.util.*;
import java.util.stream.*;

/** Grades classes of students, and keeps the best papers of each. */
public class Grades {
    static class Paper {
        final int mark;
        final char[] text;

        Paper(int mark) {
            this.mark = mark;
            text = new char[2000 + 30 * mark];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(21);
        List<Paper> best = new ArrayList<>();
        for (int group = 0; group < 40; group++) {
            List<Paper> papers = new ArrayList<>();
            for (int i = 0; i < 300; i++) papers.add(new Paper(random.nextInt(100)));
            best.addAll(papers.stream().filter(paper -> paper.mark > 92).collect(Collectors.toList()));
        }
        System.out.println("best " + best.size() + ", marks " + best.stream().mapToInt(paper -> paper.mark).sum());
    }
}
