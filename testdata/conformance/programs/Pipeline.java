import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds lists with streams, and keeps the last. */
public class Pipeline {
    public static void main(String[] args) {
        List<byte[]> blocks = null;
        for (int round = 0; round < 8; round++) {
            blocks = IntStream.range(0, 30).mapToObj(i -> new byte[90_000 + i]).collect(Collectors.toList());
        }
        System.gc();
        System.out.println("kept " + blocks.size());
    }
}
