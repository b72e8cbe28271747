//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.ArrayList;
import java.util.List;

/** Traces rays through a scene of shiny spheres. */
public class Rays {
    record Vector(double x, double y, double z) {
        Vector plus(Vector v) { return new Vector(x + v.x, y + v.y, z + v.z); }
        Vector minus(Vector v) { return new Vector(x - v.x, y - v.y, z - v.z); }
        Vector times(double k) { return new Vector(k * x, k * y, k * z); }
        double dot(Vector v) { return x * v.x + y * v.y + z * v.z; }
        Vector unit() { return times(1 / Math.sqrt(dot(this))); }
    }

    record Sphere(Vector centre, double radius, double shine) {
        double distance(Vector from, Vector direction) {
            Vector offset = from.minus(centre);
            double along = offset.dot(direction), square = along * along - offset.dot(offset) + radius * radius;
            return square < 0 ? -1 : -along - Math.sqrt(square);
        }
    }

    static final List<Sphere> scene = new ArrayList<>();
    static final Vector LIGHT = new Vector(1, 2, -1).unit();

    static double trace(Vector from, Vector direction, int bounces) {
        Sphere hit = null;
        double nearest = Double.MAX_VALUE;
        for (Sphere sphere : scene) {
            double distance = sphere.distance(from, direction);
            if (distance > 1e-6 && distance < nearest) {
                hit = sphere;
                nearest = distance;
            }
        }
        if (hit == null) {
            return 0.3 + 0.2 * direction.y();
        }
        Vector point = from.plus(direction.times(nearest)), normal = point.minus(hit.centre()).unit();
        double matt = Math.max(0, normal.dot(LIGHT));
        if (bounces == 0) {
            return matt;
        }
        Vector reflected = direction.minus(normal.times(2 * direction.dot(normal)));
        return (1 - hit.shine()) * matt + hit.shine() * trace(point, reflected, bounces - 1);
    }

    public static void main(String[] args) {
        scene.add(new Sphere(new Vector(0, -1001, 0), 1000, 0.2));
        for (int i = 0; i < 15; i++) {
            scene.add(new Sphere(new Vector(i % 5 * 2 - 4, -0.2, 6 + i / 5 * 2), 0.8, i % 4 * 0.25));
        }
        int width = 1280, height = 720;
        byte[] image = new byte[width * height];
        long brightness = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Vector direction = new Vector(x - width / 2, height / 2 - y, height).unit();
                image[y * width + x] = (byte) (255 * trace(new Vector(0, 1, 0), direction, 4));
                brightness += image[y * width + x] & 0xff;
            }
        }
        System.out.println("brightness " + brightness);
    }
}
