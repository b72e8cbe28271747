import java.util.ArrayList;
import java.util.List;

/** Builds a report of rows, prints its size and drops it. Arguments: reports, rows in each, "gc" or "-". */
public class Reports {
    static class Row {
        final long[] cells = new long[24];
    }

    static int build(int rows) throws InterruptedException {
        List<Row> report = new ArrayList<Row>(rows);
        for (int i = 0; i < rows; i++) {
            report.add(new Row());
            if (i % 4000 == 0) {
                Thread.sleep(8);
            }
        }
        return report.size();
    }

    public static void main(String[] args) throws InterruptedException {
        int total = 0;
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            total += build(Integer.parseInt(args[1]));
            if (args[2].equals("gc") && i % 5 == 0) {
                System.gc();
            }
        }
        System.out.println("rows " + total);
    }
}
