//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.Arrays;
import java.util.Random;

/** Empties cells of a full grid at random, and fills them again by backtracking. */
public class Sudoku {
    static long tries;

    static boolean fits(int[][] grid, int row, int column, int digit) {
        int top = row / 3 * 3, left = column / 3 * 3;
        for (int i = 0; i < 9; i++) {
            if (grid[row][i] == digit || grid[i][column] == digit || grid[top + i / 3][left + i % 3] == digit) {
                return false;
            }
        }
        return true;
    }

    static boolean solve(int[][] grid, int cell) {
        if (cell == 81) {
            return true;
        }
        int row = cell / 9, column = cell % 9;
        if (grid[row][column] != 0) {
            return solve(grid, cell + 1);
        }
        for (int digit = 1; digit <= 9; digit++) {
            tries++;
            if (fits(grid, row, column, digit)) {
                grid[row][column] = digit;
                if (solve(grid, cell + 1)) {
                    return true;
                }
                grid[row][column] = 0;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Random random = new Random(4);
        int[][] grid = new int[9][9];
        for (int puzzle = 0; puzzle < 300; puzzle++) {
            for (int row = 0; row < 9; row++) {
                for (int column = 0; column < 9; column++) {
                    grid[row][column] = random.nextInt(100) < 62 ? 0 : (row * 3 + row / 3 + column + puzzle) % 9 + 1;
                }
            }
            if (!solve(grid, 0)) {
                System.out.println("no solution to puzzle " + puzzle);
            }
        }
        System.out.println(tries + " tries, last row " + Arrays.toString(grid[8]));
    }
}
