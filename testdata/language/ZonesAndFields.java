import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.stream.*;

public class ZonesAndFields {
    static class Zones {
        static void run() throws Exception {
            for (String id : "Asia/Shanghai Asia/Hong_Kong Asia/Singapore Asia/Tokyo Asia/Seoul Asia/Kolkata Europe/London Europe/Paris Europe/Warsaw America/Toronto America/Chicago America/Denver America/Los_Angeles GMT+8 -03:30 UTC GMT".split(" ")) {
                ZonedDateTime t = ZonedDateTime.of(2024, 3, 31, 2, 30, 0, 0, ZoneId.of(id));
                System.out.println(t + " " + t.format(DateTimeFormatter.ofPattern("HH'h'z Z X XXX x VV")) + " " + t.plusMonths(8).toInstant() + " " + t.hashCode());
            }
            ZoneId york = ZoneId.of("America/New_York");
            for (ZonedDateTime t : List.of(LocalDateTime.of(2023, 3, 12, 0, 30).atZone(york), ZonedDateTime.parse("2023-11-05T00:30-04:00[America/New_York]"),
                    LocalDate.of(2023, 10, 29).atTime(1, 30).atZone(ZoneId.of("Europe/Berlin")))) {
                for (int i = 0; i < 4; i++) System.out.println(t.plusHours(i) + " " + t.withHour(i) + " " + t.plusHours(i).withMinute(0));
                System.out.println(Duration.between(t, t.plusDays(1)) + " " + ChronoUnit.DAYS.between(t, t.plusDays(1)) + " " + t.until(t.plusDays(1), ChronoUnit.HOURS));
            }
            OffsetDateTime o = OffsetDateTime.parse("2024-06-01T12:00:05.25+05:30");
            for (DateTimeFormatter f : List.of(DateTimeFormatter.ISO_DATE, DateTimeFormatter.ISO_TIME, DateTimeFormatter.ISO_DATE_TIME, DateTimeFormatter.ISO_INSTANT,
                    DateTimeFormatter.BASIC_ISO_DATE, DateTimeFormatter.ISO_OFFSET_DATE_TIME, DateTimeFormatter.ISO_ZONED_DATE_TIME.withZone(york))) {
                System.out.println(f.format(o) + " " + f.format(o.atZoneSameInstant(york)));
            }
            System.out.println(o.withOffsetSameInstant(ZoneOffset.of("-8")).minusWeeks(1) + " " + o.toEpochSecond() + " " + o.isBefore(o.withOffsetSameLocal(ZoneOffset.UTC)));
            SimpleDateFormat old = new SimpleDateFormat("yyyy-MM-dd HH:mm"), full = new SimpleDateFormat("yyyy-MM-dd'T'HH:mmZ z X");
            for (String id : new String[] {"GMT+8", "GMT+5:30", "GMT", "America/New_York"}) {
                old.setTimeZone(TimeZone.getTimeZone(id));
                full.setTimeZone(old.getTimeZone());
                System.out.println(full.format(old.parse("2023-11-05 01:30")) + " " + full.format(old.parse("2023-03-12 02:30")) + " " + old.getTimeZone().getRawOffset());
            }
            old.setLenient(false);
            try { old.parse("2023-02-29 10:00"); } catch (ParseException e) { System.out.println(e); }
            try { LocalDateTime.of(2024, 1, 1, 0, 0).format(DateTimeFormatter.ofPattern("HH z")); } catch (DateTimeException e) { System.out.println(e); }
            for (FormatStyle style : FormatStyle.values()) {
                System.out.println(DateTimeFormatter.ofLocalizedDateTime(style).format(o.atZoneSameInstant(ZoneId.of("UTC"))) + " | " + DateFormat.getDateTimeInstance(style.ordinal(), DateFormat.SHORT).format(new Date(0)));
            }
            System.out.println(DateFormat.getDateTimeInstance(DateFormat.SHORT, DateFormat.LONG).format(new Date(0)) + " " + DateTimeFormatter.ofLocalizedDateTime(FormatStyle.LONG, FormatStyle.SHORT).format(o));
            for (String field : "MILLI_OF_DAY MINUTE_OF_DAY DAY_OF_WEEK EPOCH_DAY ALIGNED_WEEK_OF_YEAR".split(" ")) System.out.println(ChronoField.valueOf(field) + " " + o.getLong(ChronoField.valueOf(field)));
            System.out.println(Duration.between(LocalDateTime.from(o).minusHours(1), o) + " " + Duration.between(o.toInstant(), o) + " " + Period.parse("-P1Y2W3D"));
            LocalDate day = o.toLocalDate();
            System.out.println(day.with(DayOfWeek.MONDAY) + " " + day.with(TemporalAdjusters.lastInMonth(DayOfWeek.SUNDAY)) + " " + day.with(TemporalAdjusters.dayOfWeekInMonth(2, DayOfWeek.SATURDAY)));
            System.out.println(Period.of(1, 14, 3).multipliedBy(2).normalized() + " " + Duration.ofMillis(-61_500).truncatedTo(ChronoUnit.SECONDS) + " " + LocalTime.MAX.plus(2, ChronoUnit.HOURS));
        }
    }

    static class WorldClock {
        static void run() {
            OffsetDateTime t = OffsetDateTime.of(2024, 6, 1, 12, 0, 0, 0, ZoneOffset.UTC);
            System.out.println(t.withOffsetSameInstant(ZoneOffset.ofHours(8)));
            System.out.println(LocalDateTime.of(2024, 1, 1, 0, 0).toInstant(ZoneOffset.of("+8")).toEpochMilli());
            System.out.println(t.toInstant().atZone(ZoneId.of("Asia/Shanghai")));
        }
    }

    static class MonthView {
        static void run() {
            LocalDate first = LocalDate.of(2024, 9, 1);
            System.out.println(first.getMonth().getDisplayName(TextStyle.FULL, Locale.ENGLISH) + " " + Year.isLeap(first.getYear()));
            first.datesUntil(first.plusWeeks(1)).forEach(d -> System.out.print(d.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.US) + d.get(ChronoField.DAY_OF_YEAR) + " "));
            System.out.println(first.format(DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM)));
            try { LocalDate.parse("31/13/2024", DateTimeFormatter.ofPattern("dd/MM/yyyy")); } catch (DateTimeParseException e) { System.out.println(e.getMessage()); }
        }
    }

    static class OldDates {
        static void run() throws Exception {
            SimpleDateFormat f = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss");
            f.setTimeZone(TimeZone.getTimeZone("UTC"));
            f.setLenient(false);
            Date d = f.parse("2020-02-28 23:00:00");
            Calendar c = new GregorianCalendar();
            c.setTime(d);
            c.add(Calendar.DAY_OF_MONTH, 2);
            System.out.println(f.format(c.getTime()) + " " + c.getActualMaximum(Calendar.DAY_OF_MONTH) + " " + DateFormat.getDateTimeInstance().format(d));
        }
    }

    static class Birthday {
        static void run() {
            LocalDate born = LocalDate.parse("14 July 1999", DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH)), today = LocalDate.of(2025, 3, 1);
            MonthDay day = MonthDay.from(born);
            LocalDate next = day.atYear(today.getYear());
            System.out.println(day + " in " + ChronoUnit.DAYS.between(today, next) + " days; age " + Period.between(born, today).getYears());
        }
    }

    static class Meetings {
        static void run() {
            ZonedDateTime call = LocalDateTime.parse("2025-07-01 09:30 AM", DateTimeFormatter.ofPattern("yyyy-MM-dd hh:mm a", Locale.US)).atZone(ZoneId.of("America/Los_Angeles"));
            for (String z : List.of("Europe/London", "Asia/Tokyo")) System.out.println(call.withZoneSameInstant(ZoneId.of(z)).format(DateTimeFormatter.ofPattern("EEE HH:mm z")));
        }
    }

    static class Parking {
        static void run() {
            LocalTime in = LocalTime.parse("08:15"), out = LocalTime.of(17, 40);
            Duration stay = Duration.between(in, out);
            System.out.println(stay + " " + Math.ceil(stay.toMinutes() / 60.0) + " " + in.until(out, ChronoUnit.MINUTES) + " " + out.format(DateTimeFormatter.ofPattern("h:mm a")));
            System.out.println(Stream.of(stay, Duration.ofMinutes(5)).reduce(Duration.ZERO, Duration::plus) + " " + Stream.of(LocalDate.of(2020, 1, 1), LocalDate.EPOCH).min(Comparator.naturalOrder()).get());
        }
    }

    static class Stamps {
        static void run() throws Exception {
            Date d = Date.from(LocalDate.of(2022, 5, 17).atStartOfDay(ZoneId.systemDefault()).toInstant());
            System.out.println(LocalDate.from(d.toInstant().atZone(ZoneOffset.UTC)) + " " + new SimpleDateFormat("EEE, d MMM yyyy HH:mm:ss Z").format(d));
            System.out.println(DateTimeFormatter.RFC_1123_DATE_TIME.format(d.toInstant().atOffset(ZoneOffset.UTC)));
            System.out.println(new SimpleDateFormat("dd/MM/yy").parse("03/04/21"));
        }
    }

    static class Weeks {
        static void run() {
            LocalDate d = LocalDate.of(2024, 12, 30);
            for (WeekFields w : List.of(WeekFields.ISO, WeekFields.of(Locale.US))) {
                for (LocalDate day : List.of(d, d.minusDays(1), LocalDate.of(2021, 1, 1), LocalDate.of(2021, 1, 3), LocalDate.of(2021, 1, 4))) {
                    System.out.println(Stream.of(w.dayOfWeek(), w.weekOfMonth(), w.weekOfYear(), w.weekBasedYear(), w.weekOfWeekBasedYear()).map(day::get).toList());
                }
            }
            System.out.println(d.get(WeekFields.ISO.weekOfWeekBasedYear()) + " " + d.get(IsoFields.QUARTER_OF_YEAR));
        }
    }

    public static void main(String[] args) throws Exception {
        Zones.run();
        WorldClock.run();
        MonthView.run();
        OldDates.run();
        Birthday.run();
        Meetings.run();
        Parking.run();
        Stamps.run();
        Weeks.run();
    }
}
