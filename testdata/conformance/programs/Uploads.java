/** Buffers of mixed sizes, of which the latest few are kept. Arguments: uploads, largest in KB, kept. */
public class Uploads {
    public static void main(String[] args) throws InterruptedException {
        int uploads = Integer.parseInt(args[0]), largest = Integer.parseInt(args[1]);
        byte[][] recent = new byte[Integer.parseInt(args[2])][];
        for (int i = 0; i < uploads; i++) {
            recent[i % recent.length] = new byte[(1 + i * 37 % 10) * largest / 10 * 1024];
            Thread.sleep(12);
        }
        System.out.println("uploads " + uploads);
    }
}
