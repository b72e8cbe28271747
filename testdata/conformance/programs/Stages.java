import java.util.ArrayList;
import java.util.List;

/** Loads a data set, works on it, drops it and calls System.gc(). Arguments: stages, data MB, garbage MB, pause in ms for each MB. */
public class Stages {
    static char[] line;

    public static void main(String[] args) throws InterruptedException {
        int pause = Integer.parseInt(args[3]);
        for (int stage = 1; stage <= Integer.parseInt(args[0]); stage++) {
            List<double[]> rows = new ArrayList<>();
            for (int mb = Integer.parseInt(args[1]); mb > 0; mb--) {
                for (int i = 0; i < 64; i++) {
                    rows.add(new double[2046]);
                }
                Thread.sleep(pause);
            }
            for (int mb = Integer.parseInt(args[2]); mb > 0; mb--) {
                for (int i = 0; i < 512; i++) {
                    line = new char[1016];
                }
                Thread.sleep(pause);
            }
            System.out.println("stage " + stage + " had " + rows.size() + " rows");
            rows.clear();
            System.gc();
        }
    }
}
