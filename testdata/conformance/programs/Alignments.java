/** Compares sequences with a full table of scores for each pair. */
public class Alignments {
    static int align(int rows, int columns) {
        int[][] score = new int[rows][columns];
        for (int row = 1; row < rows; row++) score[row][row % columns] = score[row - 1][(row - 1) % columns] + 1;
        return score[rows - 1][(rows - 1) % columns];
    }

    public static void main(String[] args) {
        long total = 0;
        for (int pair = 0; pair < 60; pair++) total += align(400 + pair * 37 % 500, 450 + pair * 53 % 400);
        System.out.println("score " + total);
    }
}
