//JAVA_OPTIONS -Xms256m -Xmx256m -XX:+UseSerialGC

/** Fills and reads large arrays. */
public class Sieve {
    public static void main(String[] args) {
        int count = 0;
        for (int round = 0; round < 4; round++) {
            boolean[] composite = new boolean[5000000];
            for (int i = 2; i < composite.length; i++) {
                if (!composite[i]) {
                    count++;
                    for (int multiple = 2 * i; multiple < composite.length; multiple += i) {
                        composite[multiple] = true;
                    }
                }
            }
        }
        System.out.println("checksum " + count);
    }
}
