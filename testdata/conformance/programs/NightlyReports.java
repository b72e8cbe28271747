import java.util.ArrayList;
import java.util.List;

/** Builds a report's rows, prints their number and drops them, with a rest after each. */
public class NightlyReports {
    static Object scratch;

    public static void main(String[] args) throws InterruptedException {
        int reports = Integer.parseInt(args[0]), rows = Integer.parseInt(args[1]);
        for (int report = 0; report < reports; report++) {
            List<double[]> table = new ArrayList<>();
            for (int row = 0; row < rows; row++) {
                table.add(new double[50]);
                scratch = new int[400];
                if (row % 500 == 0) Thread.sleep(2);
            }
            System.out.println("rows: " + table.size());
            table = null;
            if (args.length > 2) System.gc();
            Thread.sleep(30);
        }
    }
}
