import java.util.*;

/** Sorts moving points into a new quadtree for every frame, and keeps some frames for a replay. */
public class Quadtrees {
    static class Quad {
        final double x, y, half;
        List<double[]> points = new ArrayList<>();
        Quad[] parts;

        Quad(double x, double y, double half) {
            this.x = x;
            this.y = y;
            this.half = half;
        }

        void add(double[] point) {
            if (parts != null) {
                parts[(point[0] < x ? 0 : 1) + (point[1] < y ? 0 : 2)].add(point);
                return;
            }
            points.add(point);
            if (points.size() <= 8) return;
            parts = new Quad[4];
            for (int i = 0; i < 4; i++) parts[i] = new Quad(x + (i % 2 - 0.5) * half, y + (i / 2 - 0.5) * half, half / 2);
            for (int i = 0; i < points.size(); i++) add(points.get(i));
            points = null;
        }
    }

    public static void main(String[] args) {
        Random random = new Random(19);
        Quad[] replay = new Quad[10];
        for (int frame = 0; frame < 120; frame++) {
            Quad world = new Quad(0.5, 0.5, 0.5);
            for (int i = 0; i < 10000; i++) world.add(new double[] {random.nextDouble(), random.nextDouble()});
            if (frame % 4 == 0) replay[frame / 4 % 10] = world;
            if (frame % 40 == 39) System.out.println("frame " + frame);
        }
    }
}
