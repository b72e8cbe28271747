import java.util.*;

/** Reads files into buffers that double. Arguments: files, kilobytes of the largest. */
public class Downloads {
    public static void main(String[] args) throws InterruptedException {
        Random random = new Random(13);
        long bytes = 0;
        for (int f = Integer.parseInt(args[0]); f > 0; f--) {
            int size = 1024 * (1 + random.nextInt(Integer.parseInt(args[1])));
            byte[] buffer = new byte[8192];
            while (buffer.length < size) buffer = Arrays.copyOf(buffer, 2 * buffer.length);
            bytes += buffer.length;
            Thread.sleep(2);
        }
        System.out.println("bytes " + bytes);
    }
}
