/** Makes nothing but short-lived buffers. */
public class Scratch {
    static byte[] last;

    public static void main(String[] args) {
        int count = Integer.parseInt(args[0]);
        for (int i = 0; i < count; i++) last = new byte[512 + i % 1024];
        System.out.println("made " + count);
    }
}
