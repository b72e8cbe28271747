import java.util.*;

/** A genetic search that replaces all but the fittest tenth of its population. */
public class Breeding {
    public static void main(String[] args) {
        Random random = new Random(8);
        List<int[]> population = new ArrayList<>();
        for (int i = 0; i < 500; i++) population.add(new int[1100]);
        for (int generation = 0; generation < 50; generation++) {
            population.sort((a, b) -> b[0] - a[0]);
            List<int[]> next = new ArrayList<>(population.subList(0, 50));
            while (next.size() < 500) {
                int[] child = population.get(random.nextInt(200)).clone();
                child[0] += random.nextInt(21) - 10;
                next.add(child);
            }
            population = next;
        }
        System.out.println("fitness " + population.get(0)[0]);
    }
}
