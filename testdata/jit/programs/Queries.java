import java.util.*;

public class Queries {
    static Map<String, String> parse(String query) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (String pair : query.split("&")) {
            int at = pair.indexOf('=');
            fields.put(pair.substring(0, at), pair.substring(at + 1));
        }
        return fields;
    }

    public static void main(String[] args) {
        long pages = 0;
        for (int i = 0; i < 200000; i++) pages += Integer.parseInt(parse("q=heap&page=" + i % 50 + "&sort=new").get("page"));
        System.out.println(pages);
    }
}
