import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/** JDK 25 draws less in the tail than 17 and 21 do. */
public class ZigguratTails {
    public static void main(String[] args) {
        SplittableRandom source = new SplittableRandom(11);
        RandomGenerator unlucky = () -> source.nextLong() & (source.nextInt(3) == 0 ? ~0xffL : -1) | (source.nextBoolean() ? 0xfd : 0);
        System.out.println(DoubleStream.generate(unlucky::nextGaussian).limit(50_000).mapToLong(Double::doubleToLongBits).sum());
        System.out.println(DoubleStream.generate(unlucky::nextExponential).limit(50_000).mapToLong(Double::doubleToLongBits).sum());
    }
}
