/** Passes packets through a ring of slots. Arguments: packets, slots. */
public class Packets {
    public static void main(String[] args) throws InterruptedException {
        byte[][] ring = new byte[Integer.parseInt(args[1])][];
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            ring[i % ring.length] = new byte[1500];
            if (i % 5000 == 0) Thread.sleep(4);
        }
        System.out.println("slots " + ring.length);
    }
}
