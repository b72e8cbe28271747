import java.util.*;

/** Keeps every state of a board for undo, until the heap is full. */
public class History {
    public static void main(String[] args) {
        Stack<List<Integer>> undo = new Stack<>();
        List<Integer> board = new ArrayList<>(Collections.nCopies(16, 0));
        for (int move = 0; ; move++) {
            undo.push(new ArrayList<>(board));
            board.set(move % 16, move);
        }
    }
}
