import java.util.*;

/** Splits lines of text, and keeps one row in ten. */
public class CsvRows {
    public static void main(String[] args) {
        int lines = Integer.parseInt(args[0]);
        List<String[]> kept = new ArrayList<>();
        for (int i = 0; i < lines; i++) {
            StringBuilder line = new StringBuilder();
            for (int f = 0; f < 6; f++) line.append("field").append(i * f).append(',');
            String[] row = line.toString().split(",");
            if (i % 10 == 0) kept.add(row);
        }
        System.out.println("rows " + kept.size());
    }
}
