import java.math.*;
import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.ChronoUnit;
import java.util.*;
import java.util.concurrent.Callable;

public class TextDates {
    static void show(Callable<Object> value) {
        try {
            System.out.println(value.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        for (String text : new String[] {"2024-02-29", "2023-02-29", "2024-13-01", "2024-1-01", "2024-01-01x", ""}) show(() -> LocalDate.parse(text));
        for (String text : new String[] {"09:05", "09:05:07.25", "9:05", "25:00"}) show(() -> LocalTime.parse(text));
        show(() -> LocalDateTime.parse("2024-03-01T10:15:30").plus(1, ChronoUnit.MONTHS).withHour(3).minus(2, ChronoUnit.WEEKS));
        show(() -> LocalDate.parse("31/4/2021", DateTimeFormatter.ofPattern("d/M/yyyy")));
        show(() -> LocalDateTime.parse("05 Mar 2021 1830", DateTimeFormatter.ofPattern("dd MMM yyyy HHmm")));
        LocalDate[] dates = {LocalDate.of(2020, 1, 31), LocalDate.of(2020, 2, 29), LocalDate.of(2020, 3, 1), LocalDate.of(2023, 2, 28)};
        for (LocalDate a : dates) {
            for (LocalDate b : dates) System.out.print(Period.between(a, b) + "/" + a.until(b, ChronoUnit.MONTHS) + "/" + ChronoUnit.YEARS.between(a, b) + " ");
            System.out.println(a.withMonth(4) + " " + a.withYear(2021) + " " + a.minus(Period.of(1, 1, 1)) + " " + a.getMonth().plus(-3).length(true));
        }
        show(() -> Year.isLeap(2100) + " " + Year.of(2024).length() + " " + YearMonth.of(2024, 3).minusMonths(1).atEndOfMonth() + " " + YearMonth.of(999, 12));
        show(() -> dates[0].plus(1, ChronoUnit.HOURS));
        show(() -> Duration.of(1, ChronoUnit.MONTHS));
        show(() -> {
            SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm");
            Calendar calendar = Calendar.getInstance();
            calendar.setTime(format.parse("2020-1-31 25:10 and more"));
            calendar.add(Calendar.MINUTE, -71);
            calendar.add(Calendar.MONTH, 1);
            String moved = format.format(calendar.getTime());
            calendar.set(1999, Calendar.DECEMBER, 32);
            return moved + " " + format.format(calendar.getTime());
        });
        show(() -> new SimpleDateFormat("yyyy-MM-dd").parse("2020/01/01"));
        for (String number : new String[] {"2", "144", "1.4400", "0.001", "1E+9"}) show(() -> new BigDecimal(number).sqrt(new MathContext(12)));
    }
}
