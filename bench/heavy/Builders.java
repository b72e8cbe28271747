//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** Builds a million short lines. */
public class Builders {
    public static void main(String[] args) {
        int checksum = 0;
        for (int i = 0; i < 1000000; i++) {
            StringBuilder line = new StringBuilder();
            line.append("row ").append(i).append(':');
            for (int column = 0; column < 4; column++) {
                line.append(' ').append(i % 97 + column);
            }
            checksum = checksum * 31 + line.toString().hashCode();
        }
        System.out.println("checksum " + checksum);
    }
}
