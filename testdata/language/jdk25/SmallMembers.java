import java.io.*;
import java.lang.foreign.*;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.function.IntPredicate;
import java.util.random.*;
import java.util.regex.*;
import java.util.stream.*;
import java.util.zip.*;

public class SmallMembers {
    static void show(Object... all) { System.out.println(Arrays.deepToString(all)); }

    static void attempt(Callable<?> action) {
        try {
            show(action.call());
        } catch (Exception e) {
            show(e);
        }
    }

    static void characters() {
        for (IntPredicate test : List.<IntPredicate>of(Character::isEmoji, Character::isEmojiPresentation, Character::isEmojiModifier, Character::isEmojiModifierBase,
                Character::isEmojiComponent, Character::isExtendedPictographic)) {
            show(IntStream.concat(IntStream.range(0x2600, 0x2700), IntStream.range(0x1f3c0, 0x1f420)).filter(test).summaryStatistics(), test.test('#'), test.test(0x1fae9));
        }
        char[] pair = new char[3];
        show(Character.toChars(0x1f600, pair, 1), Character.codePointBefore(pair, 3), Character.codePointCount(pair, 0, 3), Character.codePointAt(pair, 1, 2));
        show(Character.isUnicodeIdentifierStart('_'), Character.isUnicodeIdentifierPart('_'));
        HexFormat hex = HexFormat.ofDelimiter(", ").withPrefix("0x").withUpperCase();
        show(hex, hex.formatHex(new byte[] {1, -2}), hex.parseHex("0x0a, 0xFF"), HexFormat.fromHexDigits("7f"), hex.toHexDigits(255L, 3));
        attempt(() -> HexFormat.of().parseHex("abc"));
        attempt(() -> hex.parseHex("0y0a"));
        show(URLDecoder.decode("a+b%C3%A9%21", StandardCharsets.UTF_8).equals("a b\u00e9!"), Charset.forName("none", StandardCharsets.US_ASCII));
    }

    static void numbers() {
        for (float value : new float[] {0, -1.5f, 0.1f, 65504, 65520, 1e-7f, Float.NaN}) show(Float.floatToFloat16(value), Float.float16ToFloat(Float.floatToFloat16(value)));
        attempt(() -> Math.unsignedPowExact(2, 31));
        attempt(() -> Math.unsignedPowExact(2L, 64));
        attempt(() -> Objects.checkFromIndexSize(3L, 4L, 5L));
        for (String name : List.of("L32X64MixRandom", "L64X128MixRandom", "Xoroshiro128PlusPlus", "Xoshiro256PlusPlus", "SplittableRandom", "Random")) {
            RandomGenerator random = RandomGeneratorFactory.of(name).create(42);
            show(RandomGeneratorFactory.of(name).group(), random.nextInt(), random.nextLong(), random.nextInt(1, 7), random.nextDouble(), random.nextBoolean(), random.ints(3, 0, 100).toArray());
        }
        attempt(() -> RandomGenerator.of("Dice"));
        Random wrapped = Random.from(new SplittableRandom(1));
        show(wrapped.nextInt(), wrapped.nextInt(10), wrapped.nextLong(), wrapped.nextBoolean(), wrapped.nextInt(5, 50), wrapped.nextFloat());
        for (Checksum sum : List.of(new Adler32(), new CRC32())) {
            sum.update("Wikipedia".getBytes());
            show(sum.getValue());
        }
        Runtime.Version version = Runtime.Version.parse("21.0.2-ea+13-LTS");
        show(version.version(), version.update(), version.pre(), version.build(), version.optional(), version.compareTo(Runtime.Version.parse("21.0.2")) < 0);
    }

    static void collections() {
        show(Arrays.compare(new byte[] {-1}, new byte[] {1}), Arrays.compareUnsigned(new byte[] {-1}, new byte[] {1}), Arrays.compare(new double[] {0.0}, new double[] {-0.0}));
        show(Arrays.compare(new String[] {"a", null}, new String[] {"a", "b"}), Arrays.mismatch(new long[] {1, 2, 3}, 1, 3, new long[] {2, 4}, 0, 2), Arrays.compare((int[]) null, new int[0]));
        show(Arrays.equals(new String[] {"a"}, new String[] {"A"}, String.CASE_INSENSITIVE_ORDER), Arrays.equals(new int[] {1}, new int[] {1}), Arrays.compare(new char[] {'a'}, new char[] {'d', 'e'}));
        String[] words = {"a", "b", "c"};
        Arrays.parallelPrefix(words, String::concat);
        SequencedSet<String> set = Collections.newSequencedSetFromMap(new LinkedHashMap<>());
        set.addAll(List.of(words));
        set.addFirst("abc");
        show(set, set.reversed(), set.removeLast());
        ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>(Map.of("a", 1, "bb", 2));
        show(map.reduceToInt(1, (key, value) -> key.length() * value, 0, Integer::sum), map.keySet(), map.values(), map.entrySet());
    }

    static void text() throws IOException {
        Scanner scanner = new Scanner("ff 10 x12 y345").useRadix(16);
        show(scanner.nextInt(), scanner.nextShort(2), scanner.findAll("\\d+").map(MatchResult::group).toList());
        InputStream bytes = new ByteArrayInputStream(new byte[] {1, 2, 3});
        bytes.skipNBytes(2);
        show(bytes.read(), InputStream.nullInputStream().read(), Reader.nullReader().read());
    }

    static class Sum extends CountedCompleter<Void> {
        final DoubleAccumulator total;
        final int from, to;

        Sum(Sum parent, DoubleAccumulator total, int from, int to) {
            super(parent);
            this.total = total;
            this.from = from;
            this.to = to;
        }

        public void compute() {
            if (to - from == 1) {
                total.accumulate(from);
            } else {
                setPendingCount(2);
                new Sum(this, total, from, (from + to) / 2).fork();
                new Sum(this, total, (from + to) / 2, to).fork();
            }
            tryComplete();
        }
    }

    static Class<?> caller() { return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).getCallerClass(); }

    static void segments() {
        ByteBuffer buffer;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment segment = arena.allocate(16);
            buffer = segment.asByteBuffer();
            buffer.putInt(0x01020304);
            show(buffer, buffer.isDirect(), segment.get(ValueLayout.JAVA_BYTE, 0), segment.asSlice(4).asOverlappingSlice(segment.asSlice(0, 6)).get().byteSize());
            show(MemorySegment.mismatch(segment, 4, 8, segment, 8, 14));
        }
        attempt(() -> buffer.get(0));
    }

    public static void main(String[] args) throws Exception {
        characters();
        numbers();
        collections();
        text();
        DoubleAccumulator total = new DoubleAccumulator(Double::sum, 0);
        new Sum(null, total, 0, 20).invoke();
        show(total, caller(), Class.forPrimitiveName("int"));
        attempt(() -> StackWalker.getInstance().getCallerClass());
        segments();
    }
}
