import java.util.ArrayList;
import java.util.List;

/** Plays the game of life, and keeps every twelfth board. */
public class Boards {
    public static void main(String[] args) {
        int side = 160;
        int[][] board = new int[side][side];
        for (int i = 0; i < side * side; i += 7) board[i / side][i % side] = 1;
        List<int[][]> kept = new ArrayList<>();
        for (int turn = 0; turn < 900; turn++) {
            int[][] next = new int[side][side];
            for (int y = 1; y < side - 1; y++) {
                for (int x = 1; x < side - 1; x++) {
                    int near = board[y - 1][x] + board[y + 1][x] + board[y][x - 1] + board[y][x + 1];
                    next[y][x] = near == 1 || near == 2 ? 1 : 0;
                }
            }
            board = next;
            if (turn % 12 == 0) kept.add(board);
        }
        System.out.println("kept " + kept.size() + " boards");
    }
}
