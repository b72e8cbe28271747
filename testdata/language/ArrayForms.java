import java.util.Arrays;

public class ArrayForms {
    static int[] squares(int n)[] { return new int[][] {{n, n * n}, {}, null,}; }

    public static void main(String[] args) {
        int[][][] cube = new int[2][3][];
        long grid[][] = new long[2][2], single = 4;
        grid[1][0] = single;
        System.out.println(Arrays.deepToString(cube) + Arrays.deepToString(grid) + Arrays.deepToString(squares(3)));
        char[] letters = {'a', 98};
        char[] copy = letters.clone();
        copy[0]++;
        System.out.println(new String(letters) + new String(copy) + (new boolean[1])[0] + new float[] {1}[0] + new byte[] {-1}[0] + new short[] {-2}[0]);
        System.out.println(cube.getClass().getName() + " " + String[].class.getSimpleName() + " " + (cube instanceof Object[]) + " " + ((Object) letters instanceof Cloneable));
        Object[] objects = new String[1];
        Runnable[] mistakes = {() -> objects[0] = 1, () -> objects[1] = "", () -> System.out.println(new int[2][-1].length)};
        for (Runnable mistake : mistakes) {
            try {
                mistake.run();
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
