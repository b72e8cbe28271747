//JAVA_OPTIONS -Xms128m -Xmx128m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes documents as JSON, and parses them back. */
public class Json {
    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    static String write(Object value) {
        if (value instanceof Map<?, ?> map) {
            StringJoiner members = new StringJoiner(",", "{", "}");
            map.forEach((key, member) -> members.add(write(key) + ":" + write(member)));
            return members.toString();
        }
        if (value instanceof List<?> list) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            list.forEach(element -> elements.add(write(element)));
            return elements.toString();
        }
        return value instanceof String ? "\"" + value + "\"" : String.valueOf(value);
    }

    Object read() {
        int start = at;
        switch (text.charAt(at++)) {
            case '{':
                Map<Object, Object> map = new LinkedHashMap<>();
                do {
                    Object key = read();
                    at++;
                    map.put(key, read());
                } while (text.charAt(at++) == ',');
                return map;
            case '[':
                List<Object> list = new ArrayList<>();
                do {
                    list.add(read());
                } while (text.charAt(at++) == ',');
                return list;
            case '"':
                at = text.indexOf('"', at) + 1;
                return text.substring(start + 1, at - 1);
            default:
                while (Character.isLetterOrDigit(text.charAt(at))) {
                    at++;
                }
                String word = text.substring(start, at);
                return Character.isDigit(word.charAt(0)) ? Integer.valueOf(word) : Boolean.valueOf(word);
        }
    }

    public static void main(String[] args) {
        long characters = 0;
        int same = 0;
        for (int id = 0; id < 100000; id++) {
            Map<String, Object> user = new LinkedHashMap<>();
            user.put("id", id);
            user.put("name", "user" + id);
            user.put("active", id % 3 == 0);
            user.put("scores", List.of(id % 10, id % 100, id % 1000));
            user.put("address", Map.of("street", id % 200 + " Mill Lane"));
            String text = write(user);
            characters += text.length();
            if (new Json(text).read().equals(user)) {
                same++;
            }
        }
        System.out.println(same + " documents came back the same, " + characters + " characters");
    }
}
