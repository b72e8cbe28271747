import java.util.*;

public class WeakMaps {
    public static void main(String[] args) throws InterruptedException {
        Map<String, byte[]> map = new WeakHashMap<>();
        String kept = new String("kept");
        map.put(kept, new byte[10]);
        map.put("literal", new byte[10]);
        map.put(new String("lost"), new byte[10]);
        System.gc();
        while (map.size() > 2) Thread.sleep(10);
        System.out.println(new TreeSet<>(map.keySet()));
    }
}
