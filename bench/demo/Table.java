//JAVA_OPTIONS -Xmx64m

/** Formatted output. */
public class Table {
    public static void main(String[] args) {
        for (int row = 1; row <= 10; row++) {
            byte[] block = new byte[row << 18];
            System.out.printf("%-8s %,10d bytes %6.2f MB%n", "block" + row, block.length, block.length / 1048576.0);
        }
    }
}
