//JAVA_OPTIONS -Xms20m -Xmx20m -Xmn10m -XX:+UseSerialGC

/** The textbook's first example: a few large arrays and one young collection. */
public class Textbook {
    public static void main(String[] args) {
        byte[][] kept = new byte[4][];
        for (int i = 0; i < kept.length; i++) {
            kept[i] = new byte[(i == 3 ? 4 : 2) << 20];
        }
        System.out.println("kept " + kept.length + " arrays");
    }
}
