import java.text.DecimalFormat;
import java.util.*;
import java.util.stream.*;

public class DiceStatistics {
    public static void main(String[] args) {
        Random random = new Random(2024);
        int[] rolls = IntStream.generate(() -> random.nextInt(1, 7) + random.nextInt(6) + 1).limit(2000).toArray();
        int[] counts = new int[13];
        for (int roll : rolls) counts[roll]++;
        DecimalFormat percent = new DecimalFormat("00.0%");
        for (int sum = 2; sum <= 12; sum++) System.out.println("%2d %s %s".formatted(sum, percent.format(counts[sum] / 2000.0), "*".repeat(counts[sum] / 20)));
        double mean = Arrays.stream(rolls).average().orElse(Double.NaN);
        double deviation = Math.sqrt(Arrays.stream(rolls).mapToDouble(r -> Math.pow(r - mean, 2)).sum() / (rolls.length - 1));
        System.out.println(mean + " +- " + deviation);
        double[] heights = DoubleStream.generate(() -> 170 + 10 * random.nextGaussian()).limit(101).sorted().toArray();
        System.out.printf("median %.2f, range %.1f..%.1f%n", heights[50], heights[0], heights[100]);
        System.out.println(4.0 * IntStream.range(0, 5000).filter(i -> Math.hypot(random.nextDouble(), random.nextDouble()) < 1).count() / 5000);
    }
}
