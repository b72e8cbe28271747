import java.util.*;

/** Keeps a sorted log of readings until the heap is full. */
public class Readings {
    public static void main(String[] args) {
        TreeMap<Long, Double> readings = new TreeMap<>();
        for (long time = 0; ; time++) readings.put(time, time * 0.5);
    }
}
