import java.util.Arrays;

public class EvaluationOrder {
    int value;

    static int say(int n) { System.out.print(n + " "); return n; }

    public static void main(String[] args) {
        int i = 1;
        i = i++ + ++i;
        System.out.println(i + " " + (i + (i = 10) + i) + " " + (i < (i = 20)));
        i += i += 2;
        i = i++;
        System.out.println(i);
        int[] a = {0, 1, 2, 3}, b = {9, 9, 9, 9}, first = a;
        i = 0;
        a[i] = i = 2;
        a[i++] = a[i--] + i;
        a[(a = b)[0] - 8] = 7;
        System.out.println(Arrays.toString(first) + Arrays.toString(b));
        EvaluationOrder x = new EvaluationOrder(), old = x;
        x.value = (x = new EvaluationOrder()).value + 5;
        System.out.println(old.value + " " + x.value);
        try {
            int[] none = null;
            none[say(1)] = say(2);
        } catch (NullPointerException e) {
            System.out.println("null comes last");
        }
        try {
            i = say(3) / say(0);
        } catch (ArithmeticException e) {
            System.out.println("unchanged " + i);
        }
        System.out.println(say(1) > 0 || say(2) > 0 ? say(3) < 0 && say(4) < 0 | say(5) > 0 : false);
    }
}
