/** Prints, to standard error, the bytes that formatting allocates. Run it with -XX:-UseTLAB. A ~ marks an estimate. */
public class Formats {
    static Object s = "hello world", c = 'c', yes = true, one = 1, i = 12345, l = 1234567890123L, d = 3.25, result;

    static String perform(int operation) {
        switch (operation) {
            case 0: result = String.format("abc"); return "~ String.format(\"abc\")";
            case 1: result = String.format("%s", s); return "~ String.format(\"%s\", s)";
            case 2: result = String.format("%s%s", s, s); return "~ String.format(\"%s%s\", s, s)";
            case 3: result = String.format("a%sb", s); return "~ String.format(\"a%sb\", s)";
            case 4: result = String.format("%n"); return "~ String.format(\"%n\")";
            case 5: result = String.format("%%"); return "~ String.format(\"%%\")";
            case 6: result = String.format("%1$s", s); return "~ String.format(\"%1$s\", s)";
            case 7: result = String.format("%14s", s); return "~ String.format(\"%14s\", s)";
            case 8: result = String.format("%-14s", s); return "~ String.format(\"%-14s\", s)";
            case 9: result = String.format("%14s%14s", s, s); return "~ String.format(\"%14s%14s\", s, s)";
            case 10: result = String.format("%.3s", s); return "~ String.format(\"%.3s\", s)";
            case 11: result = String.format("%S", s); return "~ String.format(\"%S\", s)";
            case 12: result = String.format("%s", i); return "~ String.format(\"%s\", i)";
            case 13: result = String.format("%c", c); return "~ String.format(\"%c\", c)";
            case 14: result = String.format("%b", yes); return "~ String.format(\"%b\", yes)";
            case 15: result = String.format("%d", i); return "~ String.format(\"%d\", i)";
            case 16: result = String.format("%d%d", i, i); return "~ String.format(\"%d%d\", i, i)";
            case 17: result = String.format("%d", l); return "~ String.format(\"%d\", l)";
            case 18: result = String.format("%d", one); return "~ String.format(\"%d\", one)";
            case 19: result = String.format("%8d", i); return "~ String.format(\"%8d\", i)";
            case 20: result = String.format("%08d", i); return "~ String.format(\"%08d\", i)";
            case 21: result = String.format("%02d:%02d", one, one); return "~ String.format(\"%02d:%02d\", one, one)";
            case 22: result = String.format("%,d", i); return "~ String.format(\"%,d\", i)";
            case 23: result = String.format("%,d%,d", i, i); return "~ String.format(\"%,d%,d\", i, i)";
            case 24: result = String.format("%x", i); return "~ String.format(\"%x\", i)";
            case 25: result = String.format("%02X", one); return "~ String.format(\"%02X\", one)";
            case 26: result = String.format("%f", d); return "~ String.format(\"%f\", d)";
            case 27: result = String.format("%.2f", d); return "~ String.format(\"%.2f\", d)";
            case 28: result = String.format("%.2f%.2f", d, d); return "~ String.format(\"%.2f%.2f\", d, d)";
            case 29: result = String.format("%8.2f", d); return "~ String.format(\"%8.2f\", d)";
            case 30: result = String.format("%,.2f", d); return "~ String.format(\"%,.2f\", d)";
            case 31: result = String.format("%e", d); return "~ String.format(\"%e\", d)";
            case 32: result = String.format("total %d KB, free %d KB, %.1f%%%n", i, i, d); return "~ String.format(\"total %d KB, free %d KB, %.1f%%%n\", i, i, d)";
            case 33: result = String.format("%-10s %6d KB%n", s, i); return "~ String.format(\"%-10s %6d KB%n\", s, i)";
            case 34: result = String.format("user-%05d@example.com", one); return "~ String.format(\"user-%05d@example.com\", one)";
            case 35: result = String.format("Order[id=%d, name=%s, total=%.2f]", l, s, d); return "~ String.format(\"Order[id=%d, name=%s, total=%.2f]\", l, s, d)";
            case 36: System.out.printf("abc"); return "~ printf(\"abc\")";
            case 37: System.out.printf("%s", s); return "~ printf(\"%s\", s)";
            case 38: System.out.printf("%s%s", s, s); return "~ printf(\"%s%s\", s, s)";
            case 39: System.out.printf("a%sb", s); return "~ printf(\"a%sb\", s)";
            case 40: System.out.printf("%n"); return "~ printf(\"%n\")";
            case 41: System.out.printf("%%"); return "~ printf(\"%%\")";
            case 42: System.out.printf("%1$s", s); return "~ printf(\"%1$s\", s)";
            case 43: System.out.printf("%14s", s); return "~ printf(\"%14s\", s)";
            case 44: System.out.printf("%-14s", s); return "~ printf(\"%-14s\", s)";
            case 45: System.out.printf("%14s%14s", s, s); return "~ printf(\"%14s%14s\", s, s)";
            case 46: System.out.printf("%.3s", s); return "~ printf(\"%.3s\", s)";
            case 47: System.out.printf("%S", s); return "~ printf(\"%S\", s)";
            case 48: System.out.printf("%s", i); return "~ printf(\"%s\", i)";
            case 49: System.out.printf("%c", c); return "~ printf(\"%c\", c)";
            case 50: System.out.printf("%b", yes); return "~ printf(\"%b\", yes)";
            case 51: System.out.printf("%d", i); return "~ printf(\"%d\", i)";
            case 52: System.out.printf("%d%d", i, i); return "~ printf(\"%d%d\", i, i)";
            case 53: System.out.printf("%d", l); return "~ printf(\"%d\", l)";
            case 54: System.out.printf("%d", one); return "~ printf(\"%d\", one)";
            case 55: System.out.printf("%8d", i); return "~ printf(\"%8d\", i)";
            case 56: System.out.printf("%08d", i); return "~ printf(\"%08d\", i)";
            case 57: System.out.printf("%02d:%02d", one, one); return "~ printf(\"%02d:%02d\", one, one)";
            case 58: System.out.printf("%,d", i); return "~ printf(\"%,d\", i)";
            case 59: System.out.printf("%,d%,d", i, i); return "~ printf(\"%,d%,d\", i, i)";
            case 60: System.out.printf("%x", i); return "~ printf(\"%x\", i)";
            case 61: System.out.printf("%02X", one); return "~ printf(\"%02X\", one)";
            case 62: System.out.printf("%f", d); return "~ printf(\"%f\", d)";
            case 63: System.out.printf("%.2f", d); return "~ printf(\"%.2f\", d)";
            case 64: System.out.printf("%.2f%.2f", d, d); return "~ printf(\"%.2f%.2f\", d, d)";
            case 65: System.out.printf("%8.2f", d); return "~ printf(\"%8.2f\", d)";
            case 66: System.out.printf("%,.2f", d); return "~ printf(\"%,.2f\", d)";
            case 67: System.out.printf("%e", d); return "~ printf(\"%e\", d)";
            case 68: System.out.printf("total %d KB, free %d KB, %.1f%%%n", i, i, d); return "~ printf(\"total %d KB, free %d KB, %.1f%%%n\", i, i, d)";
            case 69: System.out.printf("%-10s %6d KB%n", s, i); return "~ printf(\"%-10s %6d KB%n\", s, i)";
            case 70: System.out.printf("user-%05d@example.com", one); return "~ printf(\"user-%05d@example.com\", one)";
            case 71: System.out.printf("Order[id=%d, name=%s, total=%.2f]", l, s, d); return "~ printf(\"Order[id=%d, name=%s, total=%.2f]\", l, s, d)";
            default: return null;
        }
    }

    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        for (int operation = 0; perform(operation) != null; operation++) {
            long before = runtime.freeMemory();
            String name = perform(operation);
            long allocated = before - runtime.freeMemory();
            System.err.println(allocated + " " + name);
        }
    }
}
