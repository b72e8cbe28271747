import java.util.*;

/** Reduces each day's readings to a mean, and reports once a month. */
public class Weather {
    public static void main(String[] args) {
        Random random = new Random(12);
        List<double[]> archive = new ArrayList<>();
        for (int day = 1; day <= 360; day++) {
            double[][] stations = new double[30][];
            double sum = 0;
            for (int s = 0; s < stations.length; s++) {
                stations[s] = new double[1440];
                for (int minute = 0; minute < 1440; minute += 10) sum += stations[s][minute] = 20 * random.nextDouble();
            }
            archive.add(stations[day % 30]);
            archive.add(stations[(day + 7) % 30]);
            if (day % 30 == 0) System.out.printf("month %d mean %.2f%n", day / 30, sum / (30 * 144));
        }
        System.out.println("archived " + archive.size());
    }
}
