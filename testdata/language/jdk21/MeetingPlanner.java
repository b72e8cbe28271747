import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;

public class MeetingPlanner {
    public static void main(String[] args) {
        ZonedDateTime first = LocalDate.of(2025, Month.MARCH, 1).with(TemporalAdjusters.firstInMonth(DayOfWeek.TUESDAY)).atTime(9, 30).atZone(ZoneId.of("America/Los_Angeles"));
        DateTimeFormatter format = DateTimeFormatter.ofPattern("EEE d MMM, h:mm a z", Locale.US);
        for (int week = 0; week < 5; week += 2) {
            ZonedDateTime meeting = first.plusWeeks(week);
            System.out.println("Week " + meeting.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR) + ": " + meeting.toInstant());
            for (String city : List.of("Europe/London", "Asia/Kolkata", "Australia/Melbourne", "Africa/Lagos")) {
                ZonedDateTime there = meeting.withZoneSameInstant(ZoneId.of(city));
                boolean awake = there.toLocalTime().isAfter(LocalTime.of(7, 0)) && there.getHour() < 22;
                System.out.printf("  %-22s %s%s%n", city, there.format(format), awake ? "" : " (asleep)");
            }
        }
        Duration length = Duration.parse("PT1H45M");
        System.out.printf("Lasts %d:%02d, until %tR%n", length.toHours(), length.toMinutesPart(), first.plus(length));
        System.out.println(first.format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.FULL).withLocale(Locale.US)));
        System.out.println(first.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG).withLocale(Locale.FRANCE)));
    }
}
