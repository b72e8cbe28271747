import java.util.*;
import java.util.function.DoubleSupplier;
import java.util.random.*;

public class SeededZiggurat {
    static void show(String label, int count, DoubleSupplier draws) {
        long digest = 0;
        double most = 0;
        for (int i = 0; i < count; i++) {
            double draw = draws.getAsDouble();
            digest = digest * 31 + Double.doubleToLongBits(draw);
            most = Math.max(most, draw);
        }
        System.out.println(label + " " + digest + " " + most);
    }

    public static void main(String[] args) {
        Random classic = new Random(42);
        SplittableRandom splittable = new SplittableRandom(7);
        show("scaled", 20_000, () -> classic.nextGaussian(170, 7.5));
        show("exponential", 20_000, classic::nextExponential);
        show("splittable", 20_000, splittable::nextGaussian);
        // Half of these draws miss the rectangles, and many of those choose the tail.
        RandomGenerator unlucky = () -> splittable.nextLong() & (splittable.nextInt(3) == 0 ? ~0xffL : -1) | (splittable.nextBoolean() ? 0xfd : 0);
        show("rare normal", 20_000, unlucky::nextGaussian);
        try {
            classic.nextGaussian(0, -1);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
