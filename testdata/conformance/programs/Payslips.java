import java.util.*;

/** Builds each month's payslips, and files the month's summary. */
public class Payslips {
    static final List<long[]> filed = new ArrayList<>();

    static void pay(int month) {
        List<char[]> slips = new ArrayList<>();
        long[] summary = new long[20000];
        for (int employee = 0; employee < 700 + 10 * month; employee++) {
            char[] slip = new char[1800 + employee % 7 * 100];
            slips.add(slip);
            summary[employee] = slip.length;
        }
        filed.add(summary);
        if (month % 12 == 0) System.out.println(String.format("year %d: %d slips a month", month / 12, slips.size()));
    }

    public static void main(String[] args) {
        for (int month = 1; month <= 36; month++) pay(month);
    }
}
