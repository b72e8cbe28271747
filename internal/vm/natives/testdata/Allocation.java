import java.util.*;

/** Prints, to standard error, the bytes that each operation allocates. Run it with -XX:-UseTLAB. A ~ marks an estimate. */
public class Allocation {
    static String s = "hello world";
    static char[] chars = s.toCharArray(), wideChars = "h\u4e2dllo world".toCharArray();
    static byte[] bytes = s.getBytes();
    static int i = 12345;
    static long l = 1234567890123L;
    static double d = 3.25;
    static java.io.PrintStream out = System.out;
    static Object result;

    static String perform(int operation) {
        switch (operation) {
            case 0: result = new StringBuilder(); return "new StringBuilder()";
            case 1: result = new String(chars); return "new String(chars)";
            case 2: result = new String(wideChars); return "new String(wideChars)";
            case 3: result = new String(bytes); return "new String(bytes)";
            case 4: result = s.getBytes(); return "s.getBytes()";
            case 5: result = s.toCharArray(); return "s.toCharArray()";
            case 6: result = s.substring(3); return "s.substring(3)";
            case 7: result = s.concat(s); return "s.concat(s)";
            case 8: result = s.toUpperCase(); return "s.toUpperCase()";
            case 9: result = s.replace('l', 'x'); return "s.replace('l', 'x')";
            case 10: result = s.replace("l", "xy"); return "s.replace(\"l\", \"xy\")";
            case 11: result = s.split(" "); return "s.split(\" \")";
            case 12: result = String.valueOf(i); return "String.valueOf(i)";
            case 13: result = String.valueOf(d); return "String.valueOf(d)";
            case 14: result = s + i; return "s + i";
            case 15: result = s + l; return "s + l";
            case 16: result = s + d; return "s + d";
            case 17: result = "" + s; return "\"\" + s";
            case 18: result = "a" + i + "b" + l; return "\"a\" + i + \"b\" + l";
            case 19: result = new StringBuilder().append(s).append(s).append(wideChars).toString(); return "new StringBuilder().append(s).append(s).append(wideChars).toString()";
            case 20: result = Integer.valueOf(i); return "Integer.valueOf(i)";
            case 21: result = Long.valueOf(l); return "Long.valueOf(l)";
            case 22: result = Integer.valueOf(1); return "Integer.valueOf(1)";
            case 23: result = new Random(1); return "new Random(1)";
            case 24: result = new Date(); return "new Date()";
            case 25: result = new java.io.ByteArrayOutputStream(); return "new java.io.ByteArrayOutputStream()";
            case 26: result = java.math.BigInteger.valueOf(l); return "java.math.BigInteger.valueOf(l)";
            case 27: result = java.math.BigDecimal.valueOf(l); return "java.math.BigDecimal.valueOf(l)";
            case 28: out.println(s); return "out.println(s)";
            case 29: out.println(i); return "out.println(i)";
            case 30: out.print(s); return "out.print(s)";
            case 31: result = s.replaceAll("l+", "xy"); return "~ s.replaceAll(\"l+\", \"xy\")";
            case 32: result = s.split("\\s+"); return "~ s.split(\"\\\\s+\")";
            case 33: result = String.format("%d", i); return "~ String.format(\"%d\", i)";
            case 34: result = String.format("a %s b %s c", s, s); return "~ String.format(\"a %s b %s c\", s, s)";
            case 35: result = String.format("%,d", i); return "~ String.format(\"%,d\", i)";
            case 36: result = String.format("total %d KB, free %d KB, %.1f%%%n", i, i, d); return "~ String.format(\"total %d KB, free %d KB, %.1f%%%n\", i, i, d)";
            case 37: out.printf("%-10s %6d KB%n", s, i); return "~ out.printf(\"%-10s %6d KB%n\", s, i)";
            case 38: result = new Date(0).toString(); return "~ new Date(0).toString()";
            case 39: result = s.substring(3, 3); return "s.substring(3, 3)";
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
