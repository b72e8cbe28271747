import java.util.*;

/** Makes random mazes, searches each breadth first, and keeps the distances of every fourth. */
public class Mazes {
    static final int SIDE = 250;
    static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    static int[][] search(boolean[][] wall) {
        int[][] distance = new int[SIDE][SIDE];
        Queue<int[]> frontier = new ArrayDeque<>();
        frontier.add(new int[] {SIDE / 2, SIDE / 2});
        while (!frontier.isEmpty()) {
            int[] at = frontier.poll();
            for (int[] step : STEPS) {
                int x = at[0] + step[0], y = at[1] + step[1];
                if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || wall[x][y] || distance[x][y] > 0) continue;
                distance[x][y] = distance[at[0]][at[1]] + 1;
                frontier.add(new int[] {x, y});
            }
        }
        return distance;
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        List<int[][]> solved = new ArrayList<>();
        for (int maze = 0; maze < 80; maze++) {
            boolean[][] wall = new boolean[SIDE][SIDE];
            for (boolean[] row : wall) {
                for (int i = 0; i < SIDE; i++) row[i] = random.nextInt(5) == 0;
            }
            int[][] distance = search(wall);
            if (maze % 4 == 0) solved.add(distance);
        }
        System.out.println("kept " + solved.size() + " solutions");
    }
}
