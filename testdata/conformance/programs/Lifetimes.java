/** The generational hypothesis: most objects die at once, some last a while, and a few stay. */
public class Lifetimes {
    static Object brief;
    static final byte[][] recent = new byte[400][];
    static final byte[][] lasting = new byte[3000][];

    public static void main(String[] args) {
        for (int i = 0; i < 150000; i++) {
            brief = new byte[1024];
            if (i % 10 == 0) recent[i / 10 % recent.length] = new byte[2048];
            if (i % 50 == 0) lasting[i / 50] = new byte[4096];
        }
        Runtime runtime = Runtime.getRuntime();
        System.gc();
        System.out.println("used=" + (runtime.totalMemory() - runtime.freeMemory()));
    }
}
