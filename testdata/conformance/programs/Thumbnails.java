import java.util.LinkedHashMap;
import java.util.Map;

/** Scales pictures and caches the results. Arguments: pictures, picture size in K, cached thumbnails. */
public class Thumbnails {
    public static void main(String[] args) throws InterruptedException {
        int pictures = Integer.parseInt(args[0]);
        int size = Integer.parseInt(args[1]) * 1024;
        final int cached = Integer.parseInt(args[2]);
        Map<Integer, byte[]> cache = new LinkedHashMap<Integer, byte[]>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Integer, byte[]> eldest) {
                return size() > cached;
            }
        };
        for (int i = 0; i < pictures; i++) {
            byte[] picture = new byte[size];
            byte[] thumbnail = new byte[size / 16];
            thumbnail[0] = picture[i];
            cache.put(i, thumbnail);
            if (i % 4 == 3) {
                Thread.sleep(10);
            }
        }
        System.out.println("cached " + cache.size());
    }
}
