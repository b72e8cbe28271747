public class Integers {
    public static void main(String[] args) {
        int max = Integer.MAX_VALUE, min = -2147483648, minusOne = -1, seven = 7;
        long big = 0x7fff_ffff_ffff_ffffL, small = -9223372036854775808L;
        System.out.println((max + 1) + " " + (min - 1) + " " + max * max + " " + -min + " " + min / minusOne + " " + min % minusOne);
        System.out.println((big + 1) + " " + small / minusOne + " " + (big - min) + " " + (seven - min) + " " + (small - -2147483648));
        System.out.println(-seven / 2 + " " + -seven % 2 + " " + seven % -2 + " " + 0b1010 + " " + 017 + " " + 0xFFFFFFFF);
        System.out.println((seven << 33) + " " + (seven << 33L) + " " + ((long) seven << 33) + " " + (min >> seven) + " " + (min >>> minusOne) + " " + (small >>> 65));
        System.out.println((seven & -2) + " " + (seven | min) + " " + (seven ^ big) + " " + ~seven + " " + (minusOne & 0xFFFFFFFFL));
        try {
            System.out.println(seven / (minusOne + 1));
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
    }
}
