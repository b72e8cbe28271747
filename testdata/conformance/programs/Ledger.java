import java.util.ArrayList;
import java.util.List;

/** Formats rows and keeps some. Argument: rows. */
public class Ledger {
    public static void main(String[] args) {
        List<String> kept = new ArrayList<>();
        for (int row = 0; row < Integer.parseInt(args[0]); row++) {
            String text = String.format("%6d %-10s %8d", row, "account", row * 31L);
            if (row % 4 == 0) {
                kept.add(text);
            }
        }
        System.gc();
        System.out.println("kept " + kept.size());
    }
}
