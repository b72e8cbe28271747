/** Doubles a string until the heap gives out. */
public class DoubledString {
    public static void main(String[] args) {
        String text = "heap";
        System.out.println("doubling");
        while (true) {
            text = text.concat(text);
        }
    }
}
