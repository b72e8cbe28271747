import java.util.*;

public class Clusters {
    static double distance(double[] a, double[] b) {
        double[] d = {a[0] - b[0], a[1] - b[1]};
        return d[0] * d[0] + d[1] * d[1];
    }

    public static void main(String[] args) {
        Random random = new Random(5);
        List<double[]> points = new ArrayList<>();
        for (int i = 0; i < 2000; i++) points.add(new double[] {random.nextGaussian(), random.nextGaussian()});
        List<double[]> centres = new ArrayList<>(points.subList(0, 5));
        for (int round = 0; round < 600; round++) {
            Map<double[], List<double[]>> groups = new LinkedHashMap<>();
            for (double[] p : points) {
                groups.computeIfAbsent(Collections.min(centres, Comparator.comparingDouble(c -> distance(c, p))), c -> new ArrayList<>()).add(p);
            }
            centres.clear();
            for (List<double[]> group : groups.values()) {
                double x = 0, y = 0;
                for (double[] p : group) { x += p[0]; y += p[1]; }
                centres.add(new double[] {x / group.size(), y / group.size()});
            }
        }
        System.out.println(centres.size());
    }
}
