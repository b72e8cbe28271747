//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;

/** Simulates patients queueing for a few doctors, one event at a time. */
public class Clinic {
    enum Kind { ARRIVAL, DEPARTURE }

    record Patient(int id, long arrived, boolean urgent) {}

    record Event(long time, Kind kind, Patient patient) {}

    private static final int PATIENTS = 900_000;

    private final Random random = new Random(17);
    private final PriorityQueue<Event> events = new PriorityQueue<>(
            Comparator.comparingLong(Event::time).thenComparingInt(e -> e.patient().id()));
    private final Queue<Patient> urgent = new ArrayDeque<>();
    private final Queue<Patient> routine = new ArrayDeque<>();
    private int freeDoctors = 12;
    private long totalWait;
    private int longestQueue;

    private void scheduleArrival(int id, long now) {
        long time = now + 1 + random.nextInt(20);
        events.add(new Event(time, Kind.ARRIVAL, new Patient(id, time, random.nextInt(5) == 0)));
    }

    private long run() {
        long now = 0;
        scheduleArrival(1, now);
        while (!events.isEmpty()) {
            Event event = events.poll();
            now = event.time();
            Patient patient = event.patient();
            if (event.kind() == Kind.ARRIVAL) {
                (patient.urgent() ? urgent : routine).add(patient);
                if (patient.id() < PATIENTS) {
                    scheduleArrival(patient.id() + 1, now);
                }
            } else {
                freeDoctors++;
            }
            while (freeDoctors > 0 && !(urgent.isEmpty() && routine.isEmpty())) {
                Patient next = urgent.isEmpty() ? routine.remove() : urgent.remove();
                freeDoctors--;
                totalWait += now - next.arrived();
                events.add(new Event(now + 20 + random.nextInt(200), Kind.DEPARTURE, next));
            }
            longestQueue = Math.max(longestQueue, routine.size());
        }
        return now;
    }

    public static void main(String[] args) {
        Clinic clinic = new Clinic();
        System.out.println("closed at " + clinic.run());
        System.out.println("total wait " + clinic.totalWait);
        System.out.println("longest queue " + clinic.longestQueue);
    }
}
