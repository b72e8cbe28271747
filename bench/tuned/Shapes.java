//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** Calls three implementations of an interface from one place. */
public class Shapes {
    interface Shape {
        double area();
    }

    record Square(double side) implements Shape {
        public double area() {
            return side * side;
        }
    }

    record Circle(double radius) implements Shape {
        public double area() {
            return Math.PI * radius * radius;
        }
    }

    record Strip(double width, double length) implements Shape {
        public double area() {
            return width * length;
        }
    }

    public static void main(String[] args) {
        Shape[] shapes = new Shape[1000];
        for (int i = 0; i < shapes.length; i++) {
            shapes[i] = i % 3 == 0 ? new Square(i) : i % 3 == 1 ? new Circle(i) : new Strip(i, 2);
        }
        double total = 0;
        for (int round = 0; round < 20000; round++) {
            for (Shape shape : shapes) {
                total += shape.area();
            }
        }
        System.out.println("checksum " + (long) total);
    }
}
