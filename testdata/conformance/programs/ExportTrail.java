import java.util.*;

/** Exports tables as text, and leaks each export into an audit trail. */
public class ExportTrail {
    static final List<String> trail = new LinkedList<>();

    public static void main(String[] args) {
        String cell = "0123456789".repeat(12);
        for (int export = 0; export < 110; export++) {
            StringBuilder text = new StringBuilder();
            for (int row = 0; row < 900; row++) text.append(cell).append(',').append(cell).append('\n');
            trail.add(text.substring(0, 100_000));
            if (export % 50 == 0) System.out.println("export " + export + " total=" + Runtime.getRuntime().totalMemory());
        }
    }
}
