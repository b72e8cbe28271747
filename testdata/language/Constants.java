public class Constants {
    static class Holder {
        static final int NUMBER = 6 * 7;
        static final String TEXT = "a" + NUMBER;
        static final Integer BOXED = 1;
        final long instance = 5;
        static { System.out.println("Holder initialised"); }
    }

    static Holder none() { System.out.println("evaluated"); return null; }

    public static void main(String[] args) {
        System.out.println(Holder.NUMBER + Holder.TEXT);
        System.out.println(none().NUMBER);
        final String prefix = "a";
        String variable = "a";
        System.out.println((prefix + 42 == Holder.TEXT) + " " + (variable + 42 == Holder.TEXT) + " " + ((variable + 42).intern() == Holder.TEXT));
        final int small = 100;
        byte fits = small;
        System.out.println(fits + Holder.BOXED);
        try {
            System.out.println(none().instance);
        } catch (NullPointerException e) {
            System.out.println("no instance");
        }
    }
}
