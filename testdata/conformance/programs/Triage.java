import java.util.*;

/** Treats the most urgent patient first, so that mild cases wait for long. */
public class Triage {
    static class Patient implements Comparable<Patient> {
        final int urgency;
        final int[] scan;

        Patient(int urgency) {
            this.urgency = urgency;
            scan = new int[1000 + 3 * urgency];
        }

        public int compareTo(Patient other) { return other.urgency - urgency; }
    }

    public static void main(String[] args) {
        Random random = new Random(2);
        PriorityQueue<Patient> waiting = new PriorityQueue<>();
        for (int shift = 0; shift < 150; shift++) {
            for (int i = 0; i < 100; i++) waiting.add(new Patient(random.nextInt(1000)));
            for (int i = 0; i < 90; i++) waiting.poll();
        }
        System.out.println("waiting " + waiting.size());
    }
}
