//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

/** Counts the solutions of the n queens puzzle by backtracking. */
public class Queens {
    static int solutions = 0;

    static boolean isSafe(int[] columns, int row, int column) {
        for (int above = 0; above < row; above++) {
            if (columns[above] == column || Math.abs(columns[above] - column) == row - above) {
                return false;
            }
        }
        return true;
    }

    static void place(int[] columns, int row) {
        if (row == columns.length) {
            solutions++;
            return;
        }
        for (int column = 0; column < columns.length; column++) {
            if (isSafe(columns, row, column)) {
                columns[row] = column;
                place(columns, row + 1);
            }
        }
    }

    public static void main(String[] args) {
        for (int n = 4; n <= 11; n++) {
            solutions = 0;
            place(new int[n], 0);
            System.out.println(n + " queens: " + solutions);
        }
    }
}
