import java.math.BigInteger;
import java.text.Collator;
import java.util.*;

public class RandomPrimes {
    public static void main(String[] args) {
        Random random = new Random(11);
        for (int bits : new int[] {2, 3, 4, 6, 7, 16, 31, 32, 33, 64, 94, 95, 128, 256}) {
            System.out.println(BigInteger.probablePrime(bits, random) + " " + new BigInteger(bits, 10, random) + " " + random.nextInt(100));
        }
        try {
            BigInteger.probablePrime(1, random);
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
        List<String> titles = new ArrayList<>(List.of("go \ud83d\ude80", "go z", "Go \ud83c\udf89", "\u4e2d\u6587", "\ud83d\ude80", "zoo", "go", "\u4e00"));
        titles.sort(Collator.getInstance(Locale.ENGLISH));
        for (String title : titles) System.out.println(title.codePoints().boxed().toList());
    }
}
