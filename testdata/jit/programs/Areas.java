public class Areas {
    interface Shape { double area(); }

    static class Circle implements Shape {
        final double r;
        Circle(double r) { this.r = r; }
        public double area() { return Math.PI * r * r; }
    }

    static class Square implements Shape {
        final double side;
        Square(double side) { this.side = side; }
        public double area() { return side * side; }
    }

    static Shape make(int i) { return i % 3 == 0 ? new Circle(i % 10) : new Square(i % 7); }

    public static void main(String[] args) {
        double total = 0;
        for (int i = 0; i < 6000000; i++) total += make(i).area();
        System.out.println((long) total);
    }
}
