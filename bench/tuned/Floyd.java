//JAVA_OPTIONS -Xms64m -Xmx64m -XX:+UseSerialGC

import java.util.Random;

/** All shortest paths in a graph of 800 towns, in half a billion steps. */
public class Floyd {
    static final int FAR = 1000000;

    public static void main(String[] args) {
        int towns = 800;
        Random random = new Random(9);
        int[][] distance = new int[towns][towns];
        for (int i = 0; i < towns; i++) {
            for (int j = 0; j < towns; j++) {
                distance[i][j] = i == j ? 0 : random.nextInt(50) == 0 ? 1 + random.nextInt(100) : FAR;
            }
        }
        for (int k = 0; k < towns; k++) {
            for (int i = 0; i < towns; i++) {
                for (int j = 0; j < towns; j++) {
                    if (distance[i][k] + distance[k][j] < distance[i][j]) {
                        distance[i][j] = distance[i][k] + distance[k][j];
                    }
                }
            }
        }
        long total = 0;
        for (int[] row : distance) {
            for (int d : row) {
                total += d;
            }
        }
        System.out.println("total " + total);
    }
}
