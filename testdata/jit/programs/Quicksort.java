import java.util.*;
import java.util.stream.*;

public class Quicksort {
    static List<Integer> sorted(List<Integer> items) {
        if (items.size() < 2) return items;
        int pivot = items.get(0);
        List<Integer> less = new ArrayList<>(), more = new ArrayList<>();
        for (int item : items.subList(1, items.size())) (item < pivot ? less : more).add(item);
        List<Integer> all = new ArrayList<>(sorted(less));
        all.add(pivot);
        all.addAll(sorted(more));
        return all;
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        long firsts = 0;
        for (int i = 0; i < 300; i++) firsts += sorted(random.ints(1000, 0, 100000).boxed().collect(Collectors.toList())).get(0);
        System.out.println(firsts);
    }
}
