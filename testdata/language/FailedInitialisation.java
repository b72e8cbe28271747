public class FailedInitialisation {
    static class Broken {
        static int value = 1 / Integer.parseInt("0");
    }

    static class A { static int x = B.y + 1; }
    static class B { static int y = A.x + 10; }

    public static void main(String[] args) {
        for (int i = 0; i < 2; i++) {
            try {
                System.out.println(Broken.value);
            } catch (ExceptionInInitializerError e) {
                System.out.println(e + " " + e.getCause());
            } catch (NoClassDefFoundError e) {
                System.out.println(e);
            }
        }
        System.out.println(A.x + " " + B.y);
    }
}
