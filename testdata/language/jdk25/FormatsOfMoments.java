import java.time.*;
import java.time.format.*;
import java.text.*;
import java.util.*;

public class FormatsOfMoments {
    interface Trial {
        Object run() throws Throwable;
    }

    static void show(Trial... trials) {
        for (Trial trial : trials) {
            try {
                System.out.println(Arrays.deepToString(new Object[] {trial.run()}));
            } catch (Throwable e) {
                System.out.println(e);
            }
        }
    }

    record Price(int cents) implements Formattable {
        public void formatTo(Formatter out, int flags, int width, int precision) { out.format("<%d %d %d %d>", cents, flags, width, precision); }
    }

    public static void main(String[] args) {
        LocalDateTime local = LocalDateTime.of(2024, 2, 29, 13, 5, 9, 123_456_789);
        ZonedDateTime zoned = local.atZone(ZoneId.of("America/New_York"));
        for (Object value : List.of(zoned, zoned.toOffsetDateTime(), zoned.toOffsetDateTime().toOffsetTime(), zoned.toInstant(), GregorianCalendar.from(zoned), local,
            local.toLocalDate(), local.toLocalTime(), YearMonth.from(local), MonthDay.from(local), Year.of(1999), Month.MAY, DayOfWeek.FRIDAY)) {
            StringBuilder line = new StringBuilder();
            for (char letter : "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".toCharArray()) {
                try {
                    line.append(String.format("%t" + letter + "|", value));
                } catch (IllegalFormatConversionException e) {
                    line.append("no ").append(e.getConversion()).append('|');
                }
            }
            System.out.println(line);
        }
        show(() -> String.format("%2$-8tZ|%<30Tc|%1$s", 1, zoned), () -> String.format(Locale.FRANCE, "%tB %<tz", zoned), () -> String.format(Locale.FRANCE, "%tB", LocalTime.NOON),
            () -> String.format("%s %1$-#20.3S %1$5s %1$.1s %<b", new Price(3)), () -> String.format("%#s", 1), () -> Month.of(13), () -> DayOfWeek.of(0), () -> local.withMonth(13),
            () -> LocalDateTime.of(null, null), () -> local.format(null), () -> LocalDateTime.ofEpochSecond(0, -1, ZoneOffset.UTC),
            () -> Instant.parse("2016-12-31T23:59:60Z"), () -> local.format(DateTimeFormatter.ofPattern("F")), () -> local.toLocalDate().getEra());
        for (long number : new long[] {999, 999_499, 999_500, 999_999, -999_999_999, 999_999_999_999_999L}) {
            System.out.println(NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT).format(number));
        }
    }
}
