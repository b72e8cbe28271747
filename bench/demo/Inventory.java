//JAVA_OPTIONS -Xmx64m

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Lists and maps, as an exercise uses them. */
public class Inventory {
    public static void main(String[] args) {
        List<String> names = new ArrayList<>();
        Map<String, Integer> stock = new HashMap<>();
        for (int i = 0; i < 200; i++) {
            String name = "item-" + (i * 37 % 50);
            names.add(name);
            stock.put(name, stock.getOrDefault(name, 0) + i);
        }
        Collections.sort(names);
        System.out.println(names.subList(0, 5));
        System.out.println(new TreeMap<>(stock).firstEntry());
    }
}
