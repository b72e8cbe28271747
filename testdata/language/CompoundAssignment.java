public class CompoundAssignment {
    static int calls;
    static long[] cells = {1, 2, 3};
    short field = 10;

    static long[] array() { calls++; return cells; }

    public static void main(String[] args) {
        byte b = 120;
        b += 10;
        char c = 'a';
        c *= 1.02;
        int i = 5;
        i /= 0.3;
        i <<= 34L;
        b >>>= 1;
        System.out.println(b + " " + c + " " + i);
        array()[calls++] += 10;
        array()[0]--;
        System.out.println(cells[0] + " " + cells[1] + " " + calls);
        CompoundAssignment it = new CompoundAssignment();
        System.out.println(it.field++ + " " + --it.field + " " + (it.field *= 5000));
        boolean flag = true;
        flag ^= true;
        flag |= i > 0;
        Object text = "x";
        text += "y";
        String s = null;
        s += null;
        s += 1 + 2;
        s += 'c';
        System.out.println(flag + " " + text + " " + s);
    }
}
