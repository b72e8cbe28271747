/** Allocates blocks of so many KB, so many times, and keeps so many of the latest. */
public class Blocks {
    public static void main(String[] args) {
        byte[][] latest = new byte[Integer.parseInt(args[2])][];
        for (int i = 0; i < Integer.parseInt(args[1]); i++) {
            latest[i % latest.length] = new byte[Integer.parseInt(args[0]) * 1024];
        }
    }
}
