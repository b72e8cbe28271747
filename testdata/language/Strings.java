import java.util.Arrays;

public class Strings {
    public static void main(String[] args) {
        String s = "  The quick, brown fox ";
        System.out.println(s.trim().toUpperCase() + s.indexOf("quick") + s.lastIndexOf('o') + s.strip().substring(4, 9) + s.replace("o", "0") + s.contains("fox"));
        System.out.println(Arrays.toString(s.trim().split("[ ,]+")) + String.join("/", "a", "b") + "ab".repeat(3) + "a".compareTo("c") + "Hi".equalsIgnoreCase("hI"));
        System.out.println("hello".hashCode() + " " + " ".isBlank() + " " + s.chars().filter(Character::isLetter).count() + " " + "é".getBytes(java.nio.charset.StandardCharsets.UTF_8).length);
        String built = new String(new char[] {'h', 'i'});
        System.out.println((built == "hi") + " " + (built.intern() == "hi") + " " + built.startsWith("h"));
        try {
            built.substring(3);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }
}
