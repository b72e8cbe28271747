//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** Joins strings with builders that the JIT never makes. */
public class Labels {
    static String last;

    static void label(String stem, int n) {
        last = new StringBuilder().append(stem).append("/").append(n).toString();
    }

    public static void main(String[] args) {
        for (int n = 1000000; n < 3000000; n++) label("warehouse-7", n);
        System.out.println(last);
    }
}
