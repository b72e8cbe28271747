import java.util.*;

public class TextErrors {
    interface Attempt {
        void run() throws Exception;
    }

    static void attempt(Attempt attempt) {
        try {
            attempt.run();
            System.out.println("no exception");
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        String s = "hello world", w = "h\u4e2dllo world";
        char[] chars = s.toCharArray();
        byte[] bytes = s.getBytes();
        StringBuilder sb = new StringBuilder(s);
        attempt(() -> s.charAt(11));
        attempt(() -> w.charAt(11));
        attempt(() -> s.charAt(-1));
        attempt(() -> s.substring(12));
        attempt(() -> s.substring(-1));
        attempt(() -> s.substring(3, 12));
        attempt(() -> s.substring(-1, 2));
        attempt(() -> s.substring(5, 2));
        attempt(() -> new String(chars, -1, 2));
        attempt(() -> new String(chars, 2, -1));
        attempt(() -> new String(chars, 8, 9));
        attempt(() -> new String(bytes, 8, 9));
        attempt(() -> new String(bytes, -1, 9));
        attempt(() -> s.getChars(3, 20, chars, 0));
        attempt(() -> s.getChars(3, 8, chars, 9));
        attempt(() -> sb.charAt(11));
        attempt(() -> sb.setCharAt(11, 'c'));
        attempt(() -> sb.deleteCharAt(11));
        attempt(() -> sb.delete(12, 13));
        attempt(() -> sb.delete(-1, 3));
        attempt(() -> sb.delete(5, 3));
        attempt(() -> sb.replace(12, 13, ""));
        attempt(() -> sb.replace(5, 3, ""));
        attempt(() -> sb.replace(-1, 3, ""));
        attempt(() -> sb.insert(12, "x"));
        attempt(() -> sb.insert(12, 'x'));
        attempt(() -> sb.substring(3, 12));
        attempt(() -> sb.substring(5, 3));
        attempt(() -> sb.substring(-1));
        attempt(() -> sb.setLength(-1));
        attempt(() -> sb.append(s, 3, 20));
        attempt(() -> sb.append(chars, 3, 20));
        attempt(() -> new StringBuilder(-1));
        attempt(() -> new StringBuffer("abc").charAt(5));
        attempt(() -> Integer.parseInt(null));
        attempt(() -> Integer.parseInt(""));
        attempt(() -> Integer.parseInt("-"));
        attempt(() -> Integer.parseInt("zz", 16));
        attempt(() -> Integer.parseInt("1", 99));
        attempt(() -> Integer.parseInt("1", 1));
        attempt(() -> Integer.parseInt("99999999999"));
        attempt(() -> Long.parseLong(null));
        attempt(() -> Long.parseLong("x", 2));
        attempt(() -> Byte.parseByte("200"));
        attempt(() -> Short.parseShort("200000"));
        attempt(() -> Double.parseDouble(""));
        attempt(() -> Double.parseDouble(" x "));
        attempt(() -> Double.parseDouble("1.2.3"));
        attempt(() -> Integer.decode(""));
        attempt(() -> String.format("%d", "x"));
        attempt(() -> String.format("%d"));
        attempt(() -> String.format("%2$d", 1));
        attempt(() -> String.format("%q", 1));
        attempt(() -> String.format("%", 1));
        attempt(() -> String.format("%-d", 1));
        attempt(() -> String.format("%0d", 1));
        attempt(() -> String.format("%05s", 1));
        attempt(() -> String.format("%#s", 1));
        attempt(() -> String.format("%.2d", 1));
        attempt(() -> String.format("%,x", 1));
        attempt(() -> String.format("%+x", 1));
        attempt(() -> String.format("%--5d", 1));
        attempt(() -> String.format("%-05d", 1));
        attempt(() -> String.format("%+ d", 1));
        attempt(() -> String.format("%5n", 1));
        attempt(() -> String.format("%.2c", 'c'));
        attempt(() -> String.format("%c", 99999999));
        attempt(() -> String.format("%#d", 1));
        attempt(() -> String.format("%,e", 1.0));
        attempt(() -> String.format("%tq", 1L));
        attempt(() -> String.format("%.f", 1.0));
        attempt(() -> String.format("% ", 1.0));
        attempt(() -> String.format("%<s", 1.0));
        attempt(() -> "a".replaceAll("a", "$2"));
        attempt(() -> "a".replaceAll("a", "$"));
        attempt(() -> "a".replaceAll("a", "\\"));
        attempt(() -> "a".replaceAll("a", "$x"));
        attempt(() -> java.util.regex.Pattern.compile("a").matcher("b").group());
        attempt(() -> java.util.regex.Pattern.compile("a").matcher("b").start());
        attempt(() -> new Random().nextInt(0));
        attempt(() -> new Scanner("x").nextInt());
        attempt(() -> new Scanner("99999999999").nextInt());
        attempt(() -> new Scanner("").next());
        attempt(() -> new Scanner("").nextLine());
        attempt(() -> new java.math.BigInteger("x1"));
        attempt(() -> new java.math.BigInteger(""));
        attempt(() -> new java.math.BigDecimal("x1"));
        attempt(() -> java.math.BigInteger.ONE.divide(java.math.BigInteger.ZERO));
        attempt(() -> java.math.BigInteger.ONE.mod(java.math.BigInteger.ZERO));
        attempt(() -> java.math.BigDecimal.ONE.divide(java.math.BigDecimal.ZERO));
        attempt(() -> java.math.BigDecimal.ONE.divide(java.math.BigDecimal.ZERO, 2, java.math.RoundingMode.UP));
        attempt(() -> java.math.BigDecimal.ONE.divide(new java.math.BigDecimal(3)));
        attempt(() -> new java.math.BigDecimal("1.55").setScale(1));
        attempt(() -> UUID.fromString("x"));
        attempt(() -> "a".getBytes("foo"));
        attempt(() -> java.nio.charset.Charset.forName("foo"));
        attempt(() -> new java.text.SimpleDateFormat("q"));
        attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
        attempt(() -> Math.multiplyExact(1L << 32, 1L << 31));
        attempt(() -> java.time.format.DateTimeFormatter.ofPattern("'at' HH:mm").format(java.time.Instant.EPOCH));
        attempt(() -> java.time.format.DateTimeFormatter.ISO_DATE.format(java.time.LocalTime.NOON));
        attempt(() -> new Scanner("a b").skip("a").skip("b"));
        attempt(() -> "x".repeat(-1));
        attempt(() -> java.time.LocalDate.of(2023, 2, 30));
    }
}
