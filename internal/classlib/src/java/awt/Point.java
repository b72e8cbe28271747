package java.awt;

/** The one class of this package that programs use without a window. */
public class Point implements java.io.Serializable, Cloneable {
    public int x;
    public int y;

    public Point() {}
    public Point(int x, int y) { move(x, y); }
    public Point(Point other) { this(other.x, other.y); }

    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void setLocation(int x, int y) { move(x, y); }
    public void translate(int dx, int dy) { move(x + dx, y + dy); }
    public double getX() { return x; }
    public double getY() { return y; }
    public double distanceSq(double toX, double toY) { return (toX - x) * (toX - x) + (toY - y) * (toY - y); }
    public double distance(double toX, double toY) { return Math.sqrt(distanceSq(toX, toY)); }
    public double distance(Point to) { return distance(to.x, to.y); }
    public boolean equals(Object other) { return other instanceof Point that && x == that.x && y == that.y; }
    public int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ Double.doubleToLongBits(y) * 31); }
    public String toString() { return getClass().getName() + "[x=" + x + ",y=" + y + "]"; }

    public Point getLocation() { return new Point(this); }
    public void setLocation(Point other) { move(other.x, other.y); }
}
