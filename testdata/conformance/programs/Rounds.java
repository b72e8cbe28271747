/** Plays games whose state is dropped when each ends. Arguments: games, moves. */
public class Rounds {
    static class Move {
        final Move previous;
        final byte[] board = new byte[361];

        Move(Move previous) { this.previous = previous; }
    }

    static Move last;

    public static void main(String[] args) throws InterruptedException {
        for (int game = Integer.parseInt(args[0]); game > 0; game--) {
            last = null;
            for (int i = Integer.parseInt(args[1]); i > 0; i--) last = new Move(last);
            Thread.sleep(4);
        }
        System.out.println("played " + args[0]);
    }
}
