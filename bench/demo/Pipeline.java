//JAVA_OPTIONS -Xmx64m

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Streams and collectors. */
public class Pipeline {
    record Block(int id, byte[] bytes) {}

    public static void main(String[] args) {
        List<Block> blocks = IntStream.range(0, 100).mapToObj(i -> new Block(i, new byte[i * 100])).collect(Collectors.toList());
        System.out.println(blocks.stream().filter(b -> b.id() % 3 == 0).mapToInt(b -> b.bytes().length).sum());
        TreeMap<Integer, Long> counts =
                blocks.stream().collect(Collectors.groupingBy(b -> b.id() % 4, TreeMap::new, Collectors.counting()));
        System.out.println(counts);
        System.out.println(blocks.stream().sorted(Comparator.comparing(Block::id).reversed()).limit(3)
                .map(b -> "#" + b.id()).collect(Collectors.joining(", ")));
    }
}
