import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.util.*;
import java.util.stream.*;

public class NumberStyles {
    static class LocalNumbers {
        static void run() throws Exception {
            for (Locale l : List.of(Locale.GERMANY, Locale.FRANCE, Locale.UK, Locale.CHINA, Locale.JAPAN, new Locale("en", "us"))) {
                NumberFormat plain = NumberFormat.getInstance(l);
                System.out.println(l + " " + l.hashCode() + " " + plain.format(-1234567.891) + " " + NumberFormat.getPercentInstance(l).format(0.25) + " " + NumberFormat.getCurrencyInstance(l).format(1234.5) + " " + plain.parse(plain.format(1234.5)));
                System.out.printf(l, "%s, %,10.2f%% %<.1e %,d. %1$s%n", 1.5, 9876.543, 1234567);
            }
            System.out.println(String.format(Locale.forLanguageTag("it-IT"), "%,.1f", 1234.56));
            for (double d : new double[] {0, 1234.5, -0.00012345, 9.999, 1e100, 0.1235}) System.out.println(new DecimalFormat("0.00E0").format(d) + " " + new DecimalFormat("0.###E00").format(d) + " " + new DecimalFormat("#.##E0").format(d));
            NumberFormat compact = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.LONG);
            for (long n : new long[] {999, 1500, 999_499, 999_999, -2_550_000}) System.out.println(compact.format(n));
            compact.setMaximumFractionDigits(1);
            System.out.println(compact.format(1_260_000));
            MessageFormat message = new MessageFormat("{0,choice,0#none|1#one|1<{0,number,integer} files} on {1,date} at {1,time,short}, {1}, {1,date,yyyy}");
            for (int n : new int[] {0, 1, 1200}) System.out.println(message.format(new Object[] {n, new Date(0)}));
            System.out.println(new BigInteger(new byte[] {-1, 3}) + " " + new BigDecimal("1.2345E-8").toEngineeringString() + " " + new BigDecimal("1E+2").toEngineeringString());
        }
    }

    static class Invoice {
        static void run() throws ParseException {
            double total = 1234567.891;
            System.out.println(NumberFormat.getInstance(Locale.GERMANY).format(total));
            System.out.println(String.format(Locale.GERMANY, "%,.2f", total));
            DecimalFormatSymbols sym = new DecimalFormatSymbols(Locale.US);
            sym.setGroupingSeparator(' ');
            System.out.println(new DecimalFormat("#,###.00", sym).format(total) + " " + new DecimalFormat("0.00E0").format(total));
            System.out.println(NumberFormat.getInstance().parse("1,234.5"));
        }
    }

    static class Compact {
        static void run() {
            NumberFormat nf = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
            for (long n = 5; n < 1e13; n *= 37) System.out.println(n + " objects = " + nf.format(n));
        }
    }

    static class Report {
        static void run() {
            StringBuilder sb = new StringBuilder();
            try (Formatter f = new Formatter(sb, Locale.US)) { f.format("%-10s|%08.2f|%+d|%x|%(d|%10.3s%n", "heap", 3.14159, 5, 255, -9, "abcdef"); }
            System.out.print(sb);
            System.out.println(MessageFormat.format("{0} has {1,number,integer} {1,choice,0#objects|1#object|1<objects} ({2,number,percent})", "Eden", 12345, 0.42));
            try { String.format("%d", 1.5); } catch (IllegalFormatException e) { System.out.println(e); }
        }
    }

    static class HumanBytes {
        static String si(long bytes) {
            if (-1000 < bytes && bytes < 1000) return bytes + " B";
            CharacterIterator ci = new StringCharacterIterator("kMGTPE");
            while (bytes <= -999_950 || bytes >= 999_950) { bytes /= 1000; ci.next(); }
            return String.format("%.1f %cB", bytes / 1000.0, ci.current());
        }
        static String readable(long size) {
            String[] units = {"B", "KB", "MB", "GB"};
            int group = (int) (Math.log10(size) / Math.log10(1024));
            return new DecimalFormat("#,##0.#").format(size / Math.pow(1024, group)) + " " + units[group];
        }
        static void run() {
            for (long n : new long[] {27, 1728, 7077888, 28991029248L}) System.out.println(si(n) + " " + readable(n));
        }
    }

    static class Factorials {
        static void run() {
            BigInteger f = IntStream.rangeClosed(1, 50).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
            System.out.println(f + " " + f.bitLength() + " " + f.toByteArray().length + " " + f.sqrt() + " " + f.nextProbablePrime());
            System.out.printf("%,d %.3e%n", f, new BigDecimal(f));
            BigDecimal two = new BigDecimal(2).sqrt(new MathContext(30));
            System.out.println(two + " " + two.ulp() + " " + two.round(MathContext.DECIMAL32) + " " + new BigDecimal("1E+5").toEngineeringString());
            System.out.println(BigInteger.valueOf(17).modInverse(BigInteger.valueOf(3120)) + " " + new BigInteger(64, new Random(1)));
        }
    }

    static class Mortgage {
        static void run() {
            MathContext mc = new MathContext(12, RoundingMode.HALF_UP);
            BigDecimal balance = new BigDecimal("250000"), rate = new BigDecimal("0.045").divide(new BigDecimal(12, mc), mc);
            BigDecimal growth = BigDecimal.ONE.add(rate).pow(360, mc);
            BigDecimal payment = balance.multiply(rate).multiply(growth).divide(growth.subtract(BigDecimal.ONE), 2, RoundingMode.HALF_UP);
            DecimalFormat df = new DecimalFormat("$###,###.00");
            YearMonth when = YearMonth.parse("2025-01");
            for (int i = 0; i < 4; i++, when = when.plusMonths(1)) {
                balance = balance.add(balance.multiply(rate)).subtract(payment).setScale(2, RoundingMode.HALF_EVEN);
                System.out.println(when.format(DateTimeFormatter.ofPattern("MMM yyyy")) + " " + df.format(balance));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        LocalNumbers.run();
        Invoice.run();
        Compact.run();
        Report.run();
        HumanBytes.run();
        Factorials.run();
        Mortgage.run();
    }
}
