import java.util.*;

/** Builds each meeting's transcript with + in a loop, as the textbooks say not to. */
public class Transcript {
    public static void main(String[] args) {
        List<String> minutes = new ArrayList<>();
        for (int meeting = 0; meeting < 24; meeting++) {
            String text = "";
            for (int line = 0; line < 500; line++) text += "speaker " + line % 7 + " said something at minute " + line + "\n";
            for (int copy = 0; copy < 20; copy++) minutes.add("copy " + copy + ": " + text);
        }
        System.out.println("filed " + minutes.size() + " copies");
    }
}
