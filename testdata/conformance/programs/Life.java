/** Makes each generation of a grid from the last. Arguments: generations, side. */
public class Life {
    public static void main(String[] args) {
        int side = Integer.parseInt(args[1]);
        int[][] grid = new int[side][side];
        for (int g = Integer.parseInt(args[0]); g > 0; g--) {
            int[][] next = new int[side][side];
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x += 16) next[y][x] = grid[(y + 1) % side][x] + 1;
            }
            grid = next;
        }
        System.out.println("corner " + grid[0][0]);
    }
}
