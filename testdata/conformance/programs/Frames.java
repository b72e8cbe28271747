/** Makes large buffers of changing sizes, and keeps every so many. Arguments: count, base size in KB, keep every, pause in ms. */
public class Frames {
    static int[] current;

    public static void main(String[] args) throws InterruptedException {
        int count = Integer.parseInt(args[0]);
        int every = Integer.parseInt(args[2]);
        int[][] keyFrames = new int[count / every + 1][];
        for (int i = 0; i < count; i++) {
            current = new int[Integer.parseInt(args[1]) * 256 * (2 + i % 3) / 2];
            if (i % every == 0) {
                keyFrames[i / every] = current;
            }
            Thread.sleep(Integer.parseInt(args[3]));
        }
        System.out.println("key frames " + keyFrames.length);
    }
}
