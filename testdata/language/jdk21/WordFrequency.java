import java.io.IOException;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.*;

public class WordFrequency {
    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("poem", ".txt");
        Files.writeString(file, """
                The river runs, the river rests;
                it doesn't ask the way.
                A heron waits. The heron leaves -
                the river runs all day.
                """);
        Pattern notWord = Pattern.compile("[^\\p{L}']+");
        Map<String, Long> counts;
        try (Stream<String> lines = Files.lines(file)) {
            counts = lines.flatMap(notWord::splitAsStream).filter(w -> !w.isBlank()).map(String::toLowerCase)
                    .collect(Collectors.groupingBy(w -> w, Collectors.counting()));
        }
        System.out.println(counts);
        counts.entrySet().stream().sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey())).limit(4)
                .forEach(e -> System.out.printf("%-8s %s%n", e.getKey(), "#".repeat(e.getValue().intValue())));
        System.out.println(Files.size(file) + " bytes, " + counts.keySet().stream().mapToInt(String::length).summaryStatistics());
        Files.delete(file);
        System.out.println("Still there: " + Files.exists(file));
    }
}
