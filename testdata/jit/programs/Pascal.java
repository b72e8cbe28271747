import java.util.*;

public class Pascal {
    static List<Long> next(List<Long> row) {
        List<Long> below = new ArrayList<>();
        below.add(1L);
        for (int i = 1; i < row.size(); i++) below.add(row.get(i - 1) + row.get(i));
        below.add(1L);
        return below;
    }

    public static void main(String[] args) {
        long middles = 0;
        for (int round = 0; round < 5000; round++) {
            List<Long> row = Collections.singletonList(1L);
            for (int i = 0; i < 40; i++) row = next(row);
            middles += row.get(20) % 1000;
        }
        System.out.println(middles);
    }
}
