// Frames live on a thread's stack, whose size limits the call depth.
//
// A method with more local variables has a larger frame, so fewer of its calls
// fit. The heap plays no part: no collection can help a full stack.
// Try: heaptest stack -Xss2m
//
//JAVA 8
//JAVA_OPTIONS -Xss512k

public class Stack {
    static int depth;

    static void small() {
        depth++;
        small();
    }

    static long large(long a, long b, long c, long d) {
        long sum = a + b, difference = c - d, product = sum * difference;
        depth++;
        return large(b, c, d, product) + sum;
    }

    public static void main(String[] args) {
        try {
            small();
        } catch (StackOverflowError e) {
            System.out.println("Frames with no variables: StackOverflowError at depth " + depth);
        }
        depth = 0;
        try {
            large(1, 2, 3, 4);
        } catch (StackOverflowError e) {
            System.out.println("Frames with seven longs: StackOverflowError at depth " + depth);
        }
    }
}
