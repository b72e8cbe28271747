import java.util.*;

public class TextNumbers {
    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    public static void main(String[] args) {
        show(0.0, -0.0, 1.0, 0.1 + 0.2, 1e7, 9999999.0, 0.001, 0.0009, 2e23, 1e23, Double.MIN_VALUE, Double.MAX_VALUE, 0.0 / 0, -1.0 / 0, (double) (1L << 62));
        show(0.1f, 1e10f, Float.MIN_VALUE, Float.MAX_VALUE, (float) (1L << 40), 100f / 3, (double) 1.1f);
        show(Integer.valueOf(127) == Integer.valueOf(127), Integer.valueOf(128) == Integer.valueOf(128), Long.valueOf(-128) == Long.valueOf(-128),
                Character.valueOf('a') == Character.valueOf('a'), Byte.valueOf((byte) -1) == Byte.valueOf((byte) -1), Double.valueOf(1) == Double.valueOf(1));
        for (int i : new int[] {0, 1, -1, 255, 1 << 20, Integer.MIN_VALUE}) {
            show(Integer.toHexString(i), Integer.toBinaryString(i), Integer.toString(i, 36), Integer.toUnsignedString(i), Integer.bitCount(i),
                    Integer.numberOfLeadingZeros(i), Integer.numberOfTrailingZeros(i), Integer.highestOneBit(i), Integer.reverse(i), Integer.reverseBytes(i));
            long l = i * 1000003L;
            show(Long.toHexString(l), Long.hashCode(l), Long.highestOneBit(l), Long.divideUnsigned(l, 7), Long.rotateLeft(l, 40), Math.multiplyHigh(l, -l << 9),
                    Math.floorDiv(i, 7), Math.floorMod(i, -7), Math.floorDiv(l, -7L), Double.hashCode(i), Float.hashCode(i));
        }
        show(Integer.parseInt("-2147483648"), Integer.parseInt("+7"), Long.parseLong("-9223372036854775808"), Integer.decode("-0x1F"), Long.decode("010"));
        show(Double.parseDouble(" 1.5e3d "), Double.parseDouble(".5"), Double.parseDouble("-Infinity"), Float.parseFloat("0.1f"), Double.parseDouble("1e999"), Double.parseDouble("0x1p3"));
        show(Double.compare(0.0, -0.0), Double.compare(0.0 / 0, 1), Double.valueOf(0.0 / 0).equals(0.0 / 0), Float.floatToIntBits(-1f), Float.intBitsToFloat(0xbf800000), Double.valueOf(1e30).intValue());
        for (double x : new double[] {0.5, -0.5, 1.5, -1.5, 0.49999999999999994, 10, 123.456, -0.0, 0.0 / 0}) {
            show(Math.round(x), Math.round((float) x), Math.rint(x), Math.floor(x), Math.ceil(x), Math.abs(x), Math.signum(x), Math.max(x, 0.0), Math.min(x, 0.0), Math.ulp(x));
            show(Math.sqrt(x), Math.exp(x), Math.log(x), Math.log10(x), Math.sin(x), Math.cos(x), Math.tan(x), Math.pow(x, 3), Math.pow(1.07, x), Math.toRadians(x));
        }
        show(Math.pow(2, 10), Math.pow(10, -2), Math.pow(2, 0.5), Math.log(1024) / Math.log(2), Math.cbrt(27), Math.hypot(3, 4), Math.atan(1) * 4, Math.sin(Math.PI));
        for (char c : "aZ5 _\t\u00e9\u4e16\u0663\u00a0".toCharArray()) {
            show((int) c, Character.isLetter(c), Character.isDigit(c), Character.isWhitespace(c), Character.isUpperCase(c), (int) Character.toUpperCase(c),
                    Character.getNumericValue(c), Character.isJavaIdentifierPart(c));
        }
        Random random = new Random(42);
        byte[] bytes = new byte[7];
        random.nextBytes(bytes);
        show(bytes, random.nextInt(), random.nextInt(100), random.nextInt(64), random.nextLong(), random.nextDouble(), random.nextFloat(), random.nextBoolean());
        show(random.nextInt(5, 15), random.nextLong(1000), random.nextDouble(2, 3), (float) random.nextGaussian(), (float) random.nextGaussian(), random.ints(4, 0, 10).toArray());
        UUID id = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");
        show(id, id.hashCode(), UUID.randomUUID().version(), UUID.randomUUID().toString().length());
        double[] doubles = {3, 0.0 / 0, -0.0, 0.0, -1};
        Arrays.sort(doubles);
        long[] longs = new long[3000];
        Arrays.fill(longs, 1, 2999, -5L << 33);
        show(doubles, Arrays.hashCode(doubles), Arrays.hashCode(longs), Arrays.hashCode(new boolean[] {true, false}), Arrays.hashCode(bytes), Arrays.equals(longs, longs.clone()));
    }
}
