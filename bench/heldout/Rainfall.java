//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds yearly weather reports from station readings with streams. */
public class Rainfall {
    enum Season { WINTER, SPRING, SUMMER, AUTUMN }

    record Reading(String station, int day, int millimetres, int temperature) {
        Season season() {
            return Season.values()[day / 92];
        }
    }

    public static void main(String[] args) {
        Random random = new Random(21);
        List<String> stations = IntStream.range(0, 60).mapToObj(i -> "station-" + i).toList();
        long seasonal = 0;
        long wettest = 0;
        long frosts = 0;
        for (int year = 0; year < 12; year++) {
            List<Reading> readings = IntStream.range(0, 365 * stations.size())
                    .mapToObj(i -> new Reading(stations.get(i / 365), i % 365,
                            random.nextInt(40), random.nextInt(45) - 10))
                    .toList();
            Map<String, Map<Season, Integer>> totals = readings.stream()
                    .collect(Collectors.groupingBy(Reading::station, TreeMap::new,
                            Collectors.groupingBy(Reading::season, TreeMap::new,
                                    Collectors.summingInt(Reading::millimetres))));
            seasonal = seasonal * 31 + totals.toString().hashCode();
            String top = readings.stream()
                    .filter(r -> r.millimetres() > 32)
                    .sorted(Comparator.comparingInt(Reading::millimetres).reversed()
                            .thenComparingInt(Reading::day))
                    .limit(25)
                    .map(r -> r.station() + "@" + r.day())
                    .collect(Collectors.joining(","));
            wettest = wettest * 31 + top.hashCode();
            frosts += readings.stream()
                    .filter(r -> r.temperature() < -8)
                    .map(Reading::day)
                    .distinct()
                    .count();
        }
        System.out.println("seasonal " + seasonal);
        System.out.println("wettest " + wettest);
        System.out.println("frost days " + frosts);
    }
}
