//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.Random;

/** Aligns mutated DNA strands with their originals by dynamic programming. */
public class Alignment {
    private static final String BASES = "ACGT";
    private static final int GAP = -2;

    record Result(int score, String edits) {}

    static Result align(String a, String b) {
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = (i + j) * GAP;
                } else {
                    int diagonal = table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 1 : -1);
                    table[i][j] = Math.max(diagonal, Math.max(table[i - 1][j], table[i][j - 1]) + GAP);
                }
            }
        }
        StringBuilder edits = new StringBuilder();
        int i = a.length();
        int j = b.length();
        while (i > 0 || j > 0) {
            if (i > 0 && table[i][j] == table[i - 1][j] + GAP) {
                edits.append('D');
                i--;
            } else if (j > 0 && table[i][j] == table[i][j - 1] + GAP) {
                edits.append('I');
                j--;
            } else {
                edits.append(a.charAt(--i) == b.charAt(--j) ? '=' : 'X');
            }
        }
        return new Result(table[a.length()][b.length()], edits.reverse().toString());
    }

    public static void main(String[] args) {
        Random random = new Random(12);
        long score = 0;
        long checksum = 0;
        for (int pair = 0; pair < 200; pair++) {
            StringBuilder original = new StringBuilder();
            StringBuilder mutant = new StringBuilder();
            for (int i = 0; i < 400; i++) {
                char base = BASES.charAt(random.nextInt(4));
                original.append(base);
                if (random.nextInt(10) > 0) {
                    mutant.append(base);
                }
                if (random.nextInt(10) == 0) {
                    mutant.append(BASES.charAt(random.nextInt(4)));
                }
            }
            Result result = align(original.toString(), mutant.toString());
            score += result.score();
            checksum = checksum * 31 + result.edits().hashCode();
        }
        System.out.println("score " + score);
        System.out.println("checksum " + checksum);
    }
}
