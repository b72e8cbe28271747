import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/** Soft pages give way when strong ones need the room. */
public class SoftPages {
    public static void main(String[] args) {
        List<SoftReference<char[]>> pages = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            pages.add(new SoftReference<>(new char[600_000]));
        }
        List<char[]> pinned = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            pinned.add(new char[600_000]);
        }
        int left = 0;
        for (SoftReference<char[]> page : pages) {
            left += page.get() == null ? 0 : 1;
        }
        System.out.println("soft pages left " + left + ", pinned " + pinned.size());
    }
}
