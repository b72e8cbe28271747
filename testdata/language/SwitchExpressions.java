public class SwitchExpressions {
    enum Size { SMALL, MEDIUM, LARGE }

    static String join(String a, long b, String c) { return a + b + c; }

    public static void main(String[] args) {
        for (Size size : Size.values()) {
            var weight = switch (size) {
                case SMALL -> 1;
                case MEDIUM -> { int twice = 2 * size.ordinal(); yield twice; }
                case LARGE -> 3.5;
            };
            System.out.println(weight);
            System.out.println(join(new String("held "), switch (size.name()) {
                case "SMALL":
                case "MEDIUM":
                    try {
                        yield 10 / size.ordinal();
                    } catch (ArithmeticException e) {
                        yield -1;
                    } finally {
                        System.gc();
                    }
                default:
                    for (int i = 0; ; i++) if (i == 3) yield i;
            }, "!"));
            String assigned;
            if (switch (size) { case SMALL -> false; default -> (assigned = new String("set")) != null; }) {
                System.gc();
                System.out.println(assigned);
            }
        }
    }
}
