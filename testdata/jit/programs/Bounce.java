public class Bounce {
    static final class Vec {
        final double x, y;
        Vec(double x, double y) { this.x = x; this.y = y; }
        Vec plus(Vec o) { return new Vec(x + o.x, y + o.y); }
        Vec times(double k) { return new Vec(x * k, y * k); }
    }

    static class Ball {
        Vec at = new Vec(0, 10), speed = new Vec(1, 0);

        void step(double dt) {
            speed = speed.plus(new Vec(0, -9.8).times(dt));
            at = at.plus(speed.times(dt));
            if (at.y < 0) speed = new Vec(speed.x, Math.abs(speed.y));
        }
    }

    public static void main(String[] args) {
        Ball[] balls = new Ball[50];
        for (int i = 0; i < balls.length; i++) balls[i] = new Ball();
        for (int t = 0; t < 50000; t++) for (Ball ball : balls) ball.step(0.01);
        System.out.println(Math.round(balls[0].at.x));
    }
}
