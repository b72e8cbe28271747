import java.util.*;

/** Indexes posts by tag and never drops one, until the heap is full. */
public class Tags {
    public static void main(String[] args) {
        Map<String, List<String>> posts = new HashMap<>();
        Random random = new Random(11);
        for (long id = 0; ; id++) {
            String tag = "tag" + random.nextInt(2000);
            List<String> tagged = posts.get(tag);
            if (tagged == null) posts.put(tag, tagged = new ArrayList<>());
            tagged.add("post-" + id);
        }
    }
}
