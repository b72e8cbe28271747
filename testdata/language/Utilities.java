import java.util.*;

public class Utilities {
    public static void main(String[] args) {
        int[] numbers = {5, 3, 9, 1};
        Arrays.sort(numbers);
        System.out.println(Arrays.toString(Arrays.copyOf(numbers, 5)) + Arrays.binarySearch(numbers, 4) + Arrays.equals(numbers, numbers.clone()));
        List<String> names = new ArrayList<>(Arrays.asList("pear", "fig", "plum", "apple"));
        Collections.sort(names, Comparator.comparingInt(String::length).reversed());
        System.out.println(names + Collections.min(names) + Collections.nCopies(2, 'x') + Objects.hash(1, "a") + Objects.requireNonNullElse(null, "else"));
        System.out.println(Optional.of("x").map(s -> s + "y").filter(s -> s.length() > 1).orElse("none") + Optional.empty());
        try {
            Collections.unmodifiableList(names).add("");
        } catch (UnsupportedOperationException e) {
            System.out.println(e);
        }
    }
}
