import java.io.*;
import java.util.*;
import java.util.zip.*;

public class Compressing {
    static byte[] sample(int length, int words) {
        Random random = new Random(length);
        byte[] bytes = new byte[length];
        if (words == 0) random.nextBytes(bytes);
        for (int at = 0; words > 0 && at < length; ) {
            int word = random.nextInt(1 + random.nextInt(words));
            for (int letter = 0; letter <= word % 9 && at < length; letter++) bytes[at++] = (byte) (letter == 0 ? ' ' : 'a' + word * (letter + 3) / 7 % 26);
        }
        return bytes;
    }

    public static void main(String[] args) throws Exception {
        for (int[] shape : new int[][] {{0, 1}, {1, 1}, {700, 1}, {90, 30}, {5000, 300}, {120_000, 9000}, {40_000, 0}}) {
            byte[] plain = sample(shape[0], shape[1]), packed = new byte[plain.length + 100], back = new byte[plain.length + 1];
            for (int level : new int[] {1, 3, 4, 6, 9}) {
                Deflater deflater = new Deflater(level);
                deflater.setInput(plain);
                deflater.finish();
                int size = deflater.deflate(packed);
                Inflater inflater = new Inflater();
                inflater.setInput(packed, 0, size);
                System.out.print(size + " " + Arrays.hashCode(Arrays.copyOf(packed, size)) + " " + Arrays.equals(plain, Arrays.copyOf(back, inflater.inflate(back))) + " " + inflater.finished() + "; ");
            }
            System.out.println();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(bytes))) {
            out.write("hello hello hello\nagain");
        }
        byte[] zipped = bytes.toByteArray();
        System.out.println(Base64.getEncoder().encodeToString(zipped));
        for (byte[] source : List.of(zipped, Arrays.copyOf(zipped, 15), Arrays.copyOf(zipped, zipped.length - 2), "plain text".getBytes())) {
            try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(source))) {
                System.out.println(new String(in.readAllBytes()));
            } catch (IOException e) {
                System.out.println(e);
            }
        }
    }
}
