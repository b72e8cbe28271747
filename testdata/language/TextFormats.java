import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.*;

public class TextFormats {
    public String toString() {
        return String.format("<%d>", 7);
    }

    public static void main(String[] args) {
        for (long n : new long[] {0, -42, 1234567, Long.MIN_VALUE}) {
            System.out.printf("%d|%<8d|%-<8d|%0<8d|%+<d|% <d|%,<d|%(<d|%,0<15d|%<x|%#<X|%<o%n", n);
        }
        for (double x : new double[] {0, -0.001, 0.125, 1.005, 2.5, 99.995, 1234567.891, 1e-10, 1e20, 0.0 / 0, -1.0 / 0}) {
            System.out.printf("%f|%1$.2f|%1$.0f|%1$10.1f|%1$-10.3f|%1$,.2f|%1$010.2f|%1$+.1f|%1$(.1f|%1$e|%1$.2E|%1$g|%1$.3g|%1$a%n", x);
            for (String pattern : new String[] {"#.##", "0.00", "#,##0.0", "#,###", "#.00", "00.#%", "$#,##0.00;(#)", "0 'MB'"}) {
                System.out.print(new DecimalFormat(pattern).format(x).replace("\u221e", "inf") + " ");
            }
            System.out.println(NumberFormat.getInstance().format(x).replace("\u221e", "inf"));
        }
        System.out.printf("%s|%10s|%-10s|%.2s|%S|%s|%b|%b|%c|%c|%5%|%h|%x|%.3f%n", "a", 1.5, 'c', "abc", "up", null, null, "x", 'q', 65, "hi", (byte) -1, 0.1f);
        System.out.println(String.format("%s and %s, %2$s %d %5s", new TextFormats(), List.of(1), (Object) null, true));
        System.out.println(String.format("%,d %x %.2f", BigInteger.TEN.pow(20), BigInteger.valueOf(-255), new BigDecimal("2.345")));
        System.out.println(new DecimalFormat("#,###").format(123456789L) + " " + NumberFormat.getPercentInstance().format(0.256));
        System.out.println(MessageFormat.format("{0} of {1,number,#.#} isn''t '{2}' {2} {5}", 12345, 2.55, "x"));
        System.out.println(Base64.getEncoder().encodeToString("hi?>".getBytes()) + new String(Base64.getUrlDecoder().decode("aGk_Pg")));
        try {
            System.out.printf("before %d after%n", "x");
        } catch (IllegalFormatException e) {
            System.out.println(e);
        }

        LocalDateTime time = LocalDateTime.of(2024, 2, 29, 13, 5, 9, 120_000_000);
        System.out.printf("%tF %<tT %<tL %<tb %<tA %<tj %<tr %<tD%n", time);
        System.out.println(time + " " + time.format(DateTimeFormatter.ofPattern("EEE d MMMM yy, hh:mm:ss.SSS a 'o''clock'")) + " " + time.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME));
        System.out.println(time.plusHours(11).withNano(0) + " " + time.toLocalDate().plusYears(1) + " " + time.getDayOfWeek() + " " + LocalTime.of(7, 30).minusHours(8));
        Instant start = Instant.ofEpochMilli(1_700_000_000_123L), end = start.plusSeconds(3725).plusNanos(1500);
        Duration span = Duration.between(start, end);
        System.out.println(start + " " + end + " " + span + " " + span.toMillis() + " " + span.negated() + " " + span.dividedBy(7) + " " + Duration.ZERO + " " + Duration.ofMinutes(2));
        System.out.println(ChronoUnit.MINUTES.between(start, end) + " " + ChronoUnit.DAYS.between(LocalDate.of(2020, 1, 1), time.toLocalDate()) + " " + Duration.ofMillis(-1500));
        // These leave out what depends on the time zone.
        Date date = new Date(1_700_000_000_123L);
        System.out.println(new SimpleDateFormat("yyyy-MM MMM ss.SSS").format(date) + " " + String.format("%tY %<tS", date) + " " + date.toInstant());
    }
}
