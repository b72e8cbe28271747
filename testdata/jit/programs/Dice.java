import java.util.*;

public class Dice {
    static int[] roll(Random random) { return new int[] {1 + random.nextInt(6), 1 + random.nextInt(6)}; }

    public static void main(String[] args) {
        Random random = new Random(11);
        Map<Integer, Integer> counts = new HashMap<>();
        for (int i = 0; i < 6000000; i++) {
            int[] dice = roll(random);
            counts.put(dice[0] + dice[1], counts.getOrDefault(dice[0] + dice[1], 0) + 1);
        }
        System.out.println(counts.get(7));
    }
}
