//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

public class Escape {
    record Point(int x, int y) { Point add(Point o) { return new Point(x + o.x, y + o.y); } }
    static int step(int i) { return new Point(i, 1).add(new Point(1, i)).x(); }
    public static void main(String[] args) {
        long sum = 0;
        for (int i = 0; i < 20_000_000; i++) sum += step(i);
        System.out.println(sum);
    }
}
