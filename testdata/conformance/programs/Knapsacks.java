import java.util.*;

/** Solves knapsack problems with a full table each, and keeps the last row of every one. */
public class Knapsacks {
    public static void main(String[] args) {
        Random random = new Random(10);
        List<int[]> answers = new ArrayList<>();
        for (int problem = 0; problem < 150; problem++) {
            int items = 40 + random.nextInt(60), capacity = 1500 + random.nextInt(2500);
            int[][] best = new int[items + 1][capacity + 1];
            for (int i = 1; i <= items; i++) {
                int weight = 1 + random.nextInt(200), value = random.nextInt(100);
                for (int room = 0; room <= capacity; room++) {
                    best[i][room] = room < weight ? best[i - 1][room] : Math.max(best[i - 1][room], best[i - 1][room - weight] + value);
                }
            }
            answers.add(best[items]);
        }
        int[] last = answers.get(answers.size() - 1);
        System.out.println("solved " + answers.size() + ", the last is worth " + last[last.length - 1]);
    }
}
