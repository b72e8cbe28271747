import java.util.*;

/** Updates the price history of shares at random. Arguments: ticks, shares. */
public class Prices {
    public static void main(String[] args) throws InterruptedException {
        double[][] history = new double[Integer.parseInt(args[1])][250];
        Random random = new Random(8);
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            int share = random.nextInt(history.length);
            history[share] = Arrays.copyOfRange(history[share], 1, 251);
            if (i % 2000 == 0) Thread.sleep(4);
        }
        System.out.println("shares " + history.length);
    }
}
