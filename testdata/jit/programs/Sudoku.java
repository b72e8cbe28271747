import java.util.*;

public class Sudoku {
    static Set<Integer> candidates(int[][] grid, int row, int column) {
        Set<Integer> free = new HashSet<>();
        for (int n = 1; n <= 9; n++) free.add(n);
        for (int i = 0; i < 9; i++) {
            free.remove(grid[row][i]);
            free.remove(grid[i][column]);
            free.remove(grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3]);
        }
        return free;
    }

    static boolean solve(int[][] grid, int cell) {
        if (cell == 81) return true;
        for (int n : candidates(grid, cell / 9, cell % 9)) {
            grid[cell / 9][cell % 9] = n;
            if (solve(grid, cell + 1)) return true;
            grid[cell / 9][cell % 9] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        int solved = 0;
        for (int i = 0; i < 900; i++) if (solve(new int[9][9], 0)) solved++;
        System.out.println(solved);
    }
}
