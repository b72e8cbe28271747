import java.util.List;

public class Loops {
    public static void main(String[] args) {
        outer:
        for (int i = 0, j = 10; i < j; i++, j--) {
            int k = 0;
            while (true) {
                if (++k > i) continue outer;
                if (i * k == 12) break outer;
                System.out.print(i * k + " ");
            }
        }
        int n = 0;
        do {
            if (n % 2 == 0) continue;
            System.out.print("odd" + n + " ");
        } while (++n < 5);
        block: {
            if (n == 5) break block;
            System.out.print("skipped");
        }
        first:
        for (long wide : new int[] {1, 2, 3}) {
            for (double real : List.of(1, 2)) {
                if (real == 2) continue first;
                System.out.print(wide * real + " ");
            }
        }
        for (;;) if (n-- == 0) break;
        System.out.println(n);
    }
}
