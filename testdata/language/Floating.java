public class Floating {
    public static void main(String[] args) {
        double zero = 0, nan = zero / zero, tenth = .1;
        float third = 1f / 3;
        System.out.println(tenth + 0.2);
        System.out.println(1 / zero + " " + -1 / zero + " " + nan + " " + -zero + " " + 5.5 % tenth + " " + 0x1.8p1 + " " + 1e-5f);
        System.out.println((nan < 1) + " " + (nan >= 1) + " " + !(nan > 1) + " " + (nan == nan) + " " + (nan != nan) + " " + (zero == -zero));
        System.out.println(third * 3 + " " + (double) third + " " + (third > 1.0 / 3) + " " + (float) tenth + " " + 100d / 3);
        double huge = 1e30;
        System.out.println((int) huge + " " + (long) -huge + " " + (int) nan + " " + (byte) huge + " " + (int) (char) -huge + " " + (short) 70000.7f);
        long exact = (1L << 53) + 1;
        System.out.println((long) (double) exact + " " + (long) (float) exact);
    }
}
