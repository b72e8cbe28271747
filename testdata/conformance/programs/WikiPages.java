import java.util.*;

/** Edits the pages of a wiki, and keeps the last revisions of each. */
public class WikiPages {
    public static void main(String[] args) {
        Random random = new Random(64);
        Map<String, LinkedList<String>> pages = new TreeMap<>();
        for (int edit = 0; edit < 20000; edit++) {
            String title = "page-" + random.nextInt(600);
            LinkedList<String> revisions = pages.get(title);
            if (revisions == null) {
                revisions = new LinkedList<>();
                revisions.add("");
                pages.put(title, revisions);
            }
            StringBuilder text = new StringBuilder(revisions.getLast());
            for (int i = 0; i < 10; i++) text.append("word").append(random.nextInt(100000)).append(' ');
            revisions.add(text.toString());
            if (revisions.size() > 5) revisions.removeFirst();
        }
        System.out.println("pages " + pages.size());
    }
}
