import java.util.*;

public class QueensAndSudoku {
    static int queens(int n, int row, int columns, int left, int right) {
        if (row == n) return 1;
        int found = 0;
        for (int free = ~(columns | left | right) & ((1 << n) - 1); free != 0; free &= free - 1) {
            int bit = Integer.lowestOneBit(free);
            found += queens(n, row + 1, columns | bit, (left | bit) << 1, (right | bit) >>> 1);
        }
        return found;
    }

    static boolean solve(char[][] grid, int cell) {
        if (cell == 81) return true;
        int r = cell / 9, c = cell % 9;
        if (grid[r][c] != '.') return solve(grid, cell + 1);
        digits:
        for (char d = '1'; d <= '9'; d++) {
            for (int i = 0; i < 9; i++) if (grid[r][i] == d || grid[i][c] == d || grid[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] == d) continue digits;
            grid[r][c] = d;
            if (solve(grid, cell + 1)) return true;
            grid[r][c] = '.';
        }
        return false;
    }

    public static void main(String[] args) {
        for (int n = 4; n <= 8; n++) System.out.format("%d queens: %3d%n", n, queens(n, 0, 0, 0, 0));
        char[][] grid = Arrays.stream("53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79".split(" ")).map(String::toCharArray).toArray(char[][]::new);
        System.out.println(solve(grid, 0));
        for (char[] row : grid) System.out.println(new String(row).replaceAll("(...)(?!$)", "$1|"));
    }
}
