import java.util.ArrayList;
import java.util.List;

/** Handles requests and never lets go of their audit records. Arguments: record size in K, scratch in K, requests. */
public class AuditTrail {
    static Object scratch;

    public static void main(String[] args) throws InterruptedException {
        List<char[]> trail = new ArrayList<char[]>();
        for (int i = Integer.parseInt(args[2]); i > 0; i--) {
            scratch = new byte[Integer.parseInt(args[1]) * 1024];
            trail.add(new char[Integer.parseInt(args[0]) * 512]);
            if (i % 10 == 0) {
                Thread.sleep(10);
            }
        }
        System.out.println("records " + trail.size());
    }
}
