import java.util.*;
import java.util.stream.*;

public class Triples {
    public static void main(String[] args) {
        long found = 0;
        for (int round = 0; round < 60; round++) {
            found += IntStream.rangeClosed(1, 250).boxed()
                    .flatMap(a -> IntStream.rangeClosed(a, 250).mapToObj(b -> new double[] {a, b, Math.sqrt(a * a + b * b)}))
                    .filter(t -> t[2] % 1 == 0).count();
        }
        System.out.println(found);
    }
}
