import java.io.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;

public class StreamedLibrary {
    interface Trial {
        Object run() throws Throwable;
    }

    static void show(Trial... trials) {
        for (Trial trial : trials) {
            try {
                System.out.println(Arrays.deepToString(new Object[] {trial.run()}));
            } catch (Throwable e) {
                System.out.println(e);
            }
        }
    }

    static Object there(Object given) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(given);
        }
        Object back = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        return bytes.size() + " " + Arrays.hashCode(bytes.toByteArray()) + " " + back + " " + (back.getClass() == given.getClass());
    }

    public static void main(String[] args) {
        ZonedDateTime zoned = ZonedDateTime.of(2020, 1, 2, 3, 4, 0, 0, ZoneId.of("Europe/Paris"));
        TreeSet<Integer> descending = new TreeSet<>(Comparator.reverseOrder());
        Collections.addAll(descending, 1, 2);
        for (Object each : List.of(zoned, zoned.toOffsetDateTime(), zoned.getZone(), ZoneOffset.ofTotalSeconds(61), Year.of(5), YearMonth.from(zoned), MonthDay.from(zoned), Period.of(1, 2, 3),
            Collections.emptyList(), Collections.emptySet(), Collections.emptyMap(), Collections.singletonList(1), Collections.singleton(1), Collections.singletonMap(1, "a"),
            Collections.unmodifiableList(new ArrayList<>(descending)), Collections.unmodifiableSet(descending), Collections.unmodifiableMap(new TreeMap<>(Map.of(1, 2))),
            new PriorityQueue<>(List.of(3, 1, 2)), new EnumMap<>(Map.of(Month.MAY, 5)), new CopyOnWriteArrayList<>(descending), String.class)) {
            show(() -> there(each));
        }
    }
}
