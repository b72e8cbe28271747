import java.util.*;

/** A store that flushes its table to a run, and merges the runs when there are four. */
public class Compactions {
    public static void main(String[] args) {
        TreeMap<String, byte[]> table = new TreeMap<>();
        List<byte[]> runs = new ArrayList<>();
        for (int write = 0; write < 30000; write++) {
            table.put("key" + write % 5000, new byte[1500]);
            if (table.size() < 400) continue;
            runs.add(new byte[table.size() * 1500]);
            table.clear();
            if (runs.size() == 4) {
                byte[] merged = new byte[runs.get(0).length / 2 + runs.get(1).length * 2];
                runs.clear();
                runs.add(merged);
            }
        }
        System.out.println("runs " + runs.size() + ", first of " + runs.get(0).length + " bytes");
    }
}
