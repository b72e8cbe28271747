import java.util.*;

public class Hanoi {
    static void move(int discs, char from, char to, char spare, List<String> moves) {
        if (discs == 0) return;
        move(discs - 1, from, spare, to, moves);
        moves.add("disc " + discs + " from " + from + " to " + to);
        move(discs - 1, spare, to, from, moves);
    }

    public static void main(String[] args) {
        long count = 0;
        for (int i = 0; i < 400; i++) {
            List<String> moves = new ArrayList<>();
            move(12, 'A', 'C', 'B', moves);
            count += moves.size();
        }
        System.out.println(count);
    }
}
