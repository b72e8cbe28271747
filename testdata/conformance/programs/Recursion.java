/** Each level of a recursion holds a block until it returns. Arguments: depth, repeats. */
public class Recursion {
    static int descend(int depth) {
        byte[] block = new byte[90 * 1024];
        return depth == 0 ? 0 : descend(depth - 1) + 1 + block[depth];
    }

    public static void main(String[] args) {
        int levels = 0;
        for (int i = Integer.parseInt(args[1]); i > 0; i--) {
            levels += descend(Integer.parseInt(args[0]));
        }
        System.out.println("levels " + levels);
    }
}
