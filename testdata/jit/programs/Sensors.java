import java.util.*;

public class Sensors {
    static class Reading {
        final int sensor;
        final double value;
        Reading(int sensor, double value) { this.sensor = sensor; this.value = value; }
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        double peaks = 0;
        for (int batch = 0; batch < 40000; batch++) {
            List<Reading> readings = new ArrayList<>(64);
            for (int i = 0; i < 64; i++) readings.add(new Reading(i % 8, random.nextDouble()));
            peaks += readings.stream().filter(r -> r.sensor == 3).map(r -> r.value).max(Double::compare).orElse(0.0);
            if (readings.stream().anyMatch(r -> r.value > 0.999)) peaks++;
        }
        System.out.println((long) peaks);
    }
}
