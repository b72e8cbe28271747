import java.io.ByteArrayOutputStream;
import java.util.*;

/** Packs files into volumes, and holds the last three volumes. */
public class Archiver {
    public static void main(String[] args) {
        Random random = new Random(77);
        Deque<byte[]> volumes = new ArrayDeque<>();
        long packed = 0;
        for (int volume = 0; volume < 30; volume++) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            while (out.size() < 700_000) {
                byte[] file = new byte[500 + random.nextInt(40000)];
                out.write(file, 0, file.length);
            }
            volumes.addLast(out.toByteArray());
            if (volumes.size() > 3) packed += volumes.removeFirst().length;
        }
        System.out.println("packed " + packed + " bytes");
    }
}
