/** Steps a grid of temperatures forward, and keeps one grid for each day. */
public class Forecasts {
    static float[][] step(float[][] now) {
        float[][] next = new float[now.length][];
        for (int y = 0; y < now.length; y++) {
            next[y] = now[y].clone();
            next[y][y] += now[(y + 1) % now.length][y] / 2 + 1;
        }
        return next;
    }

    public static void main(String[] args) {
        float[][] grid = new float[300][420];
        float[][][] days = new float[10][][];
        for (int hour = 0; hour < 240; hour++) {
            grid = step(grid);
            if (hour % 24 == 0) days[hour / 24] = grid;
        }
        System.out.println("last day " + (int) days[9][5][5]);
    }
}
