/** The textbook's example of ageing and of the promotion guarantee. */
public class Textbook {
    static final int MB = 1024 * 1024;

    public static void main(String[] args) {
        byte[] small = new byte[MB / 4];
        byte[] first = new byte[2 * MB];
        byte[] second = new byte[2 * MB];
        byte[] third = new byte[2 * MB];
        first = null;
        byte[] fourth = new byte[3 * MB];
        byte[] fifth = new byte[2 * MB];
        fourth = null;
        fifth = null;
        byte[] sixth = new byte[4 * MB];
        System.out.println("done " + (small.length + second.length + third.length + sixth.length));
    }
}
