/** Each generation of a simulation is a new grid, made from the one before. */
public class LifeGrids {
    public static void main(String[] args) throws InterruptedException {
        int side = Integer.parseInt(args[0]), generations = Integer.parseInt(args[1]);
        int[][] grid = new int[side][side];
        for (int generation = 0; generation < generations; generation++) {
            int[][] next = new int[side][];
            for (int row = 0; row < side; row++) {
                next[row] = grid[(row + 1) % side].clone();
                next[row][generation % side]++;
            }
            grid = next;
            Thread.sleep(5);
        }
        System.out.println("corner: " + grid[0][0]);
    }
}
