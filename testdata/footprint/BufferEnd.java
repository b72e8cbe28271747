/** Prints how much of main's allocation buffer is left after a step, or what a first box allocates. */
public class BufferEnd {
    static Object kept;

    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        boolean integer = args[0].equals("integer"), wide = args[0].equals("long");
        if (args[0].equals("format")) kept = String.format("%d x", 2);
        long free = runtime.freeMemory(), left = 0;
        if (integer || wide) {
            kept = integer ? (Object) Integer.valueOf(5) : (Object) Long.valueOf(5);
            System.out.println(free - runtime.freeMemory());
            return;
        }
        for (; runtime.freeMemory() == free; left += 128) kept = new byte[112];
        System.out.println(left);
    }
}
