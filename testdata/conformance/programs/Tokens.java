import java.util.*;

/** Issues tokens that expire in order. Arguments: tokens, how many are valid. */
public class Tokens {
    public static void main(String[] args) throws InterruptedException {
        int count = Integer.parseInt(args[0]), valid = Integer.parseInt(args[1]);
        Map<Integer, long[]> tokens = new HashMap<>();
        for (int i = 0; i < count; i++) {
            tokens.put(i, new long[120]);
            tokens.remove(i - valid);
            if (i % 3000 == 0) Thread.sleep(3);
        }
        System.out.println("valid " + tokens.size());
    }
}
