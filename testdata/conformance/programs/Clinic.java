import java.util.*;

/** Simulates a waiting room whose most urgent patient goes first, and which fills and empties by turns. */
public class Clinic {
    static class Patient implements Comparable<Patient> {
        final int number, urgency;
        final double[] readings = new double[400];

        Patient(int number, int urgency) {
            this.number = number;
            this.urgency = urgency;
        }

        @Override
        public int compareTo(Patient other) { return urgency != other.urgency ? other.urgency - urgency : number - other.number; }
    }

    public static void main(String[] args) {
        Random random = new Random(14);
        PriorityQueue<Patient> waiting = new PriorityQueue<>();
        int arrived = 0;
        for (int shift = 0; shift < 12; shift++) {
            for (int minute = 0; minute < 1500; minute++) {
                for (int i = shift % 2 == 0 ? 4 : 1; i > 0; i--) waiting.add(new Patient(arrived++, random.nextInt(5)));
                for (int i = shift % 2 == 0 ? 2 : 3; i > 0; i--) waiting.poll();
            }
            System.out.println("shift " + shift + " leaves " + waiting.size());
        }
    }
}
