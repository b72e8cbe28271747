/** Three blocks fill eden and a fourth does not fit. Arguments: MB of the three, MB of the fourth. */
public class FourBlocks {
    public static void main(String[] args) {
        int size = Integer.parseInt(args[0]) << 20;
        byte[] first = new byte[size];
        byte[] second = new byte[size];
        byte[] third = new byte[size];
        System.out.println("three blocks");
        byte[] fourth = new byte[Integer.parseInt(args[1]) << 20];
        System.out.println("four blocks");
        second = null;
        System.gc();
        System.out.println("kept " + (first.length + third.length + fourth.length));
    }
}
