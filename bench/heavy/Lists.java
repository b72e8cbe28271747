//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.List;

/** Fills, walks and drops lists of small objects. */
public class Lists {
    static final class Point {
        final int x;
        final int y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    public static void main(String[] args) {
        long checksum = 0;
        for (int round = 0; round < 500; round++) {
            List<Point> points = new ArrayList<>();
            for (int i = 0; i < 10000; i++) {
                points.add(new Point(i, round));
            }
            for (Point point : points) {
                checksum += point.x ^ point.y;
            }
            for (int i = 0; i < points.size(); i += 3) {
                checksum += points.get(i).x;
            }
        }
        System.out.println("checksum " + checksum);
    }
}
