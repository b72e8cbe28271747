import java.math.*;
import java.util.Random;

/** Prints, to standard error, the bytes that arithmetic allocates. Run it with -XX:-UseTLAB. A ~ marks an estimate. */
public class Numbers {
    static final Random random = new Random(7);
    static final MathContext DIGITS = new MathContext(50);
    static BigInteger x, y, word = BigInteger.valueOf(1234567), odd;
    static BigDecimal price = new BigDecimal("19.99"), rate = new BigDecimal("1.075"), wide, wider;
    static String text, decimalText;
    static Object result;

    static String onIntegers(int operation) {
        switch (operation) {
            case 0: result = x.add(y); return "add";
            case 1: result = y.subtract(x); return "subtract";
            case 2: result = x.negate(); return "negate";
            case 3: result = x.multiply(word); return "multiply by a word";
            case 4: result = x.multiply(BigInteger.valueOf(8)); return "multiply by 8";
            case 5: result = x.divide(word); return "divide by a word";
            case 6: result = x.mod(word); return "mod by a word";
            case 7: result = x.shiftLeft(45); return "shiftLeft";
            case 8: result = x.shiftRight(3); return "shiftRight";
            case 9: result = x.and(y); return "and";
            case 10: result = x.setBit(5); return "setBit";
            case 11: result = x.testBit(5); return "testBit";
            case 12: result = x.toByteArray(); return "toByteArray";
            case 13: result = y.mod(x); return "mod by a larger";
            case 14: result = x.multiply(y); return "~ multiply";
            case 15: result = x.multiply(x); return "~ square";
            case 16: result = x.divide(y); return "~ divide";
            case 17: result = x.mod(y); return "~ mod";
            case 18: result = x.divideAndRemainder(y); return "~ divideAndRemainder";
            case 19: result = y.pow(5); return "~ pow";
            case 20: result = x.toString(); return "~ toString";
            case 21: result = new BigInteger(text); return "~ parse";
            case 22: result = x.gcd(y); return "~ gcd";
            case 23: result = word.modPow(word, odd); return "~ modPow";
            default: return null;
        }
    }

    static String onDecimals(int operation) {
        switch (operation) {
            case 0: result = price.add(rate); return "add";
            case 1: result = price.subtract(price); return "subtract to zero";
            case 2: result = price.multiply(rate); return "multiply";
            case 3: result = price.divide(rate, 4, RoundingMode.HALF_UP); return "divide";
            case 4: result = rate.setScale(2, RoundingMode.HALF_EVEN); return "setScale";
            case 5: result = price.setScale(2); return "setScale to the same";
            case 6: result = new BigDecimal("123.45"); return "parse";
            case 7: result = price.compareTo(rate); return "compareTo";
            case 8: result = price.doubleValue(); return "doubleValue";
            case 9: result = price.movePointLeft(2); return "movePointLeft";
            case 10: result = rate.negate().toString(); return "~ toString";
            case 11: result = price.toPlainString(); return "~ toPlainString";
            case 12: result = price.divide(rate, DIGITS); return "~ divide to 50 digits";
            case 13: result = wide.add(wider); return "~ add wide";
            case 14: result = wide.multiply(wider); return "~ multiply wide";
            case 15: result = wide.multiply(wider, DIGITS); return "~ multiply wide to 50 digits";
            case 16: result = wide.divide(wider, DIGITS); return "~ divide wide";
            case 17: result = wide.divide(rate, 1000, RoundingMode.DOWN); return "~ divide to 1000 places";
            case 18: result = wide.setScale(5, RoundingMode.UP); return "~ setScale wide";
            case 19: result = rate.pow(30); return "~ pow";
            case 20: result = new BigDecimal(0.1); return "~ from a double";
            case 21: result = new BigDecimal(decimalText); return "~ parse wide";
            case 22: result = wide.negate().toString(); return "~ toString wide";
            default: return null;
        }
    }

    static void measure(boolean decimals, String operands) {
        Runtime runtime = Runtime.getRuntime();
        for (int operation = 0; (decimals ? onDecimals(operation) : onIntegers(operation)) != null; operation++) {
            long before = runtime.freeMemory();
            String name = decimals ? onDecimals(operation) : onIntegers(operation);
            long allocated = before - runtime.freeMemory();
            System.err.println(allocated + " " + name + operands);
        }
    }

    public static void main(String[] args) {
        for (int bits : new int[] {70, 500, 6000, 40000}) {
            x = new BigInteger(bits, random);
            y = new BigInteger(bits * 5 / 9, random);
            odd = y.setBit(0);
            text = x.toString();
            measure(false, " of " + bits + " bits");
        }
        wide = new BigDecimal(new BigInteger(160, random), 45);
        wider = new BigDecimal(new BigInteger(200, random), 55);
        decimalText = wide.toString();
        measure(true, " of decimals");
    }
}
