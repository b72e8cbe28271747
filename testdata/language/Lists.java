import java.util.*;

public class Lists {
    public static void main(String[] args) {
        for (List<Integer> list : List.<List<Integer>>of(new ArrayList<>(), new LinkedList<>(), new Vector<>())) {
            for (int i = 0; i < 12; i++) list.add(i * 7 % 12);
            list.add(1, 99);
            list.removeIf(n -> n % 3 == 0);
            list.subList(0, 2).clear();
            list.sort(Comparator.reverseOrder());
            System.out.println(list + " " + list.indexOf(5) + " " + list.hashCode());
            try {
                for (Integer n : list) list.remove(n);
            } catch (ConcurrentModificationException e) {
                System.out.println(e);
            }
        }
        try {
            new ArrayList<String>().get(0);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }
}
