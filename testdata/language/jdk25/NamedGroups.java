import java.util.TreeMap;
import java.util.regex.*;

public class NamedGroups {
    public static void main(String[] args) {
        Pattern date = Pattern.compile("(?<year>\\d{4})(-)(?<month>\\d\\d)");
        System.out.println(new TreeMap<>(date.namedGroups()) + " " + Pattern.compile("(?<=a)(b)").namedGroups());
        MatchResult first = date.matcher("in 2024-03").results().findFirst().orElseThrow();
        new TreeMap<>(first.namedGroups()).forEach((name, group) -> System.out.println(name + " " + first.group(group)));
        try {
            date.matcher("").namedGroups().clear();
        } catch (UnsupportedOperationException e) {
            System.out.println("unmodifiable");
        }
    }
}
