//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** Throws and catches exceptions across a few frames. */
public class Failures {
    static int parse(int value, int depth) {
        if (depth > 0) {
            return parse(value, depth - 1) + 1;
        }
        if (value % 3 == 0) {
            throw new IllegalArgumentException("a multiple of three");
        }
        return value;
    }

    public static void main(String[] args) {
        long checksum = 0;
        for (int i = 0; i < 1000000; i++) {
            try {
                checksum += parse(i, 4);
            } catch (IllegalArgumentException e) {
                checksum += e.getMessage().length();
            }
        }
        System.out.println("checksum " + checksum);
    }
}
