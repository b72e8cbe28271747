import java.util.*;

public class CheckedShapes {
    static abstract class Shape implements Comparable<Shape> {
        Shape() { System.out.println("made " + this); }
        abstract double area();
        public int compareTo(Shape other) { return Double.compare(area(), other.area()); }
        @Override public String toString() { return String.format("%s(%.2f)", getClass().getSimpleName(), area()); }
    }

    static class Rectangle extends Shape {
        final double width, height;

        Rectangle(double width, double height) {
            if (width <= 0 || height <= 0) throw new IllegalArgumentException("sides must be positive: " + width + " x " + height);
            this.width = width;
            this.height = height;
            super();
        }

        double area() { return width * height; }
    }

    static class Square extends Rectangle {
        Square(String side) {
            double parsed = Double.parseDouble(side.strip());
            super(parsed, parsed);
        }
    }

    static class Circle extends Shape {
        double radius = 1;
        double area() { return Math.PI * radius * radius; }
    }

    static void main() {
        var shapes = new TreeSet<Shape>(List.of(new Rectangle(2, 3.5), new Square(" 1.5 "), new Circle()));
        System.out.println(shapes.reversed());
        for (String side : new String[] {"-1", "wide", null}) {
            try {
                new Square(side);
            } catch (IllegalArgumentException | NullPointerException e) {
                System.out.println(e + " at " + Arrays.stream(e.getStackTrace()).filter(f -> f.getClassName().startsWith("Checked")).findFirst().get());
            }
        }
    }
}
