package java.util.random;

import heaptest.VM;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Makes generators by name. Without a seed nobody can know the sequence, so any algorithm serves. */
public final class RandomGeneratorFactory<T extends RandomGenerator> {
    private static final String NAMES = "L32X64MixRandom L64X128MixRandom L64X128StarStarRandom L64X256MixRandom L64X1024MixRandom L128X128MixRandom"
        + " L128X256MixRandom L128X1024MixRandom Random SecureRandom SplittableRandom Xoroshiro128PlusPlus Xoshiro256PlusPlus";

    private final String name;

    private RandomGeneratorFactory(String name) { this.name = name; }

    public static <T extends RandomGenerator> RandomGeneratorFactory<T> of(String name) {
        if (List.of(NAMES.split(" ")).contains(name)) return new RandomGeneratorFactory<T>(name);
        throw new IllegalArgumentException("No implementation of the random number generator algorithm \"" + name + "\" is available");
    }

    public static RandomGeneratorFactory<RandomGenerator> getDefault() { return of("L32X64MixRandom"); }

    public String name() { return name; }
    public String group() { return name.startsWith("L") ? "LXM" : name.startsWith("X") ? name.replaceFirst("\\d.*", "") : "Legacy"; }

    public T create() {
        RandomGenerator made = name.equals("SecureRandom") ? new java.security.SecureRandom() : seeded(new Random().nextLong());
        return (T) (made == null ? new SplittableRandom() : made);
    }

    public T create(long seed) {
        RandomGenerator made = seeded(seed);
        if (made == null) throw VM.notSimulated("the sequence of a seeded " + name);
        return (T) made;
    }

    private RandomGenerator seeded(long seed) {
        return switch (name) {
            case "Random" -> new Random(seed);
            case "SplittableRandom" -> new SplittableRandom(seed);
            case "L32X64MixRandom" -> new jdk.internal.random.L32X64MixRandom(seed);
            case "L64X128MixRandom" -> new jdk.internal.random.L64X128MixRandom(seed);
            case "Xoroshiro128PlusPlus" -> new jdk.internal.random.Xoroshiro128PlusPlus(seed);
            case "Xoshiro256PlusPlus" -> new jdk.internal.random.Xoshiro256PlusPlus(seed);
            default -> null;
        };
    }
}
