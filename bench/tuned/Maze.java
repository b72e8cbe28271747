//JAVA_OPTIONS -Xms128m -Xmx128m -XX:+UseSerialGC

import java.util.LinkedList;
import java.util.Queue;
import java.util.Random;

/** Finds the way through random mazes, breadth first. */
public class Maze {
    enum Direction {
        UP(-1, 0), DOWN(1, 0), LEFT(0, -1), RIGHT(0, 1);

        final int rows, columns;

        Direction(int rows, int columns) {
            this.rows = rows;
            this.columns = columns;
        }
    }

    record Cell(int row, int column, int steps) {}

    static int solve(char[][] maze) {
        int size = maze.length;
        boolean[][] seen = new boolean[size][size];
        Queue<Cell> queue = new LinkedList<>();
        queue.add(new Cell(0, 0, 0));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            if (cell.row() == size - 1 && cell.column() == size - 1) {
                return cell.steps();
            }
            for (Direction direction : Direction.values()) {
                int row = cell.row() + direction.rows, column = cell.column() + direction.columns;
                if (row >= 0 && column >= 0 && row < size && column < size && maze[row][column] != '#' && !seen[row][column]) {
                    seen[row][column] = true;
                    queue.add(new Cell(row, column, cell.steps() + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Random random = new Random(11);
        for (int round = 1; round <= 20; round++) {
            char[][] maze = new char[500][500];
            for (char[] row : maze) {
                for (int i = 0; i < row.length; i++) {
                    row[i] = random.nextInt(100) < 20 ? '#' : '.';
                }
            }
            System.out.println("maze " + round + ": " + solve(maze));
        }
    }
}
