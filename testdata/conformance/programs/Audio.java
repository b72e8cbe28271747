/** Filters blocks of sound, and keeps nothing. Argument: blocks. */
public class Audio {
    static float[] out;

    public static void main(String[] args) throws InterruptedException {
        for (int i = Integer.parseInt(args[0]); i > 0; i--) {
            float[] in = new float[16_384];
            in[i % in.length] = 1;
            out = in.clone();
            if (i % 100 == 0) Thread.sleep(2);
        }
        System.out.println("samples " + out.length);
    }
}
