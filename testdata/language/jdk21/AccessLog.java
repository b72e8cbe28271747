import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.regex.*;
import java.util.stream.Collectors;

public class AccessLog {
    static final Pattern LINE = Pattern.compile("^(?<ip>\\d{1,3}(?:\\.\\d{1,3}){3}) \\S+ \\S+ \\[(?<time>[^]]+)] \"(?<verb>[A-Z]+) (?<path>\\S+)[^\"]*\" (?<status>\\d{3}) (?<size>\\d+|-)$", Pattern.MULTILINE);
    static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss Z", Locale.ENGLISH);

    record Hit(String ip, OffsetDateTime time, String path, int status, long size) {}

    public static void main(String[] args) {
        String log = """
                10.0.0.1 - - [10/Oct/2023:13:55:36 -0700] "GET /index.html HTTP/1.1" 200 2326
                10.0.0.2 - bob [10/Oct/2023:22:01:02 +0100] "POST /login?user=bob HTTP/1.1" 302 -
                garbage
                10.0.0.1 - - [11/Oct/2023:00:10:00 +0000] "GET /missing HTTP/1.1" 404 153
                """;
        List<Hit> hits = LINE.matcher(log).results().map(m -> new Hit(m.group("ip"), OffsetDateTime.parse(m.group("time"), TIME), m.group("path"),
                Integer.parseInt(m.group("status")), m.group("size").equals("-") ? 0 : Long.parseLong(m.group("size")))).toList();
        hits.forEach(System.out::println);
        System.out.println("Bytes by hour: " + hits.stream().collect(Collectors.groupingBy(h -> h.time().withOffsetSameInstant(ZoneOffset.UTC).getHour(), TreeMap::new, Collectors.summingLong(Hit::size))));
        System.out.println(Duration.between(hits.getFirst().time(), hits.getLast().time()));
        System.out.print(Pattern.compile("(\\d+\\.\\d+)\\.\\d+\\.\\d+").matcher(log).replaceAll(m -> m.group(1) + ".x.x").lines().limit(2).collect(Collectors.joining("\n", "", "\n")));
    }
}
