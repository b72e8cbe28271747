import java.text.*;
import java.time.*;
import java.time.format.*;
import java.time.temporal.*;
import java.util.*;
import java.util.concurrent.Callable;

public class TimesAndLocales {
    static final ZonedDateTime WHEN = ZonedDateTime.of(2024, 3, 9, 14, 5, 7, 120_000_000, ZoneId.of("America/New_York"));
    static final List<Temporal> VALUES = List.of(WHEN, WHEN.toOffsetDateTime(), WHEN.toLocalDateTime(), WHEN.toLocalDate(), WHEN.toLocalTime(), WHEN.toInstant(), YearMonth.from(WHEN), Year.from(WHEN));
    static StringBuilder line = new StringBuilder();

    static void put(Callable<?> work) {
        try {
            line.append(work.call()).append(" | ");
        } catch (Exception e) {
            line.append(e.getClass().getSimpleName()).append(": ").append(e.getMessage()).append(" | ");
        }
    }

    static void end() {
        line.chars().forEach(c -> System.out.print(c < 127 ? String.valueOf((char) c) : "\\u" + Integer.toHexString(c)));
        System.out.println();
        line.setLength(0);
    }

    static void show(Callable<?> work) {
        put(work);
        end();
    }

    public static void main(String[] args) throws Exception {
        fieldsAndUnits();
        zones();
        formats();
        locales();
        calendars();
    }

    static void fieldsAndUnits() {
        for (Temporal value : List.of(WHEN, WHEN.toLocalDate(), WHEN.toInstant(), YearMonth.from(WHEN))) {
            for (ChronoField field : ChronoField.values()) if (value.isSupported(field)) put(() -> field + " " + value.getLong(field) + " " + value.range(field) + " " + value.with(field, 1));
            end();
        }
        for (Temporal value : VALUES) {
            for (ChronoUnit unit : EnumSet.range(ChronoUnit.MILLIS, ChronoUnit.CENTURIES)) put(() -> value.minus(13, unit) + " " + value.until(WHEN.plusYears(3).minusHours(5000), unit));
            put(() -> value.with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY)) + " " + value.get(IsoFields.DAY_OF_QUARTER) + " " + value.range(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
            put(() -> value.plus(Period.of(1, 2, 3)));
            put(() -> value.minus(Duration.ofMillis(1500)) + " " + Duration.between(value, WHEN.plusDays(1)));
            put(() -> value.query(TemporalQueries.precision()) + " " + value.query(TemporalQueries.zone()) + " " + LocalDate.from(value));
            end();
        }
        show(() -> List.of(LocalDate.MIN, LocalDateTime.MAX, LocalDate.of(-5, 1, 1), Instant.ofEpochSecond(1L << 40), MonthDay.parse("--02-29").atYear(2023), Month.from(WHEN).firstDayOfYear(true)));
        show(() -> LocalDate.MAX.plusDays(1));
        show(() -> LocalDate.of(2024, 1, 31).datesUntil(LocalDate.of(2024, 5, 1), Period.ofMonths(1)).toList());
        show(() -> WHEN.with(LocalTime.NOON).with(Month.JULY).with(DayOfWeek.MONDAY).with(WeekFields.SUNDAY_START.dayOfWeek(), 1) + " " + Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
    }

    static void zones() {
        for (String id : "Europe/Lisbon Australia/Sydney America/Sao_Paulo Asia/Kathmandu Africa/Cairo Pacific/Auckland UTC GMT+2 +0530 Mars/Base EST5".split(" ")) {
            for (int year : new int[] {1950, 1999, 2024, 2090}) {
                put(() -> WHEN.withYear(year).withZoneSameInstant(ZoneId.of(id)).format(DateTimeFormatter.ofPattern("HH:mm VV O xxx")));
                put(() -> ZoneId.of(id).getRules().nextTransition(WHEN.withYear(year).toInstant()));
            }
            put(() -> WHEN.withZoneSameInstant(ZoneId.of(id)).format(DateTimeFormatter.ofPattern("z zzzz")) + " " + ZoneId.of(id).getRules().isDaylightSavings(WHEN.toInstant()));
            end();
        }
        ZonedDateTime twice = WHEN.with(LocalDateTime.of(2024, 11, 3, 1, 30));
        show(() -> List.of(WHEN.plusDays(1).withHour(2), twice.withEarlierOffsetAtOverlap(), twice.withLaterOffsetAtOverlap(), twice.plusHours(1), ZoneId.getAvailableZoneIds().contains("Asia/Dubai")));
    }

    static void formats() throws Exception {
        for (String name : "ISO_DATE ISO_TIME ISO_DATE_TIME ISO_ZONED_DATE_TIME ISO_OFFSET_DATE ISO_ORDINAL_DATE ISO_WEEK_DATE ISO_INSTANT BASIC_ISO_DATE RFC_1123_DATE_TIME".split(" ")) {
            DateTimeFormatter format = switch (name) {
                case "ISO_DATE" -> DateTimeFormatter.ISO_DATE;
                case "ISO_TIME" -> DateTimeFormatter.ISO_TIME;
                case "ISO_DATE_TIME" -> DateTimeFormatter.ISO_DATE_TIME;
                case "ISO_ZONED_DATE_TIME" -> DateTimeFormatter.ISO_ZONED_DATE_TIME;
                case "ISO_OFFSET_DATE" -> DateTimeFormatter.ISO_OFFSET_DATE;
                case "ISO_ORDINAL_DATE" -> DateTimeFormatter.ISO_ORDINAL_DATE;
                case "ISO_WEEK_DATE" -> DateTimeFormatter.ISO_WEEK_DATE;
                case "ISO_INSTANT" -> DateTimeFormatter.ISO_INSTANT;
                case "BASIC_ISO_DATE" -> DateTimeFormatter.BASIC_ISO_DATE;
                default -> DateTimeFormatter.RFC_1123_DATE_TIME;
            };
            for (Temporal value : VALUES.subList(0, 6)) put(() -> format.format(value));
            put(() -> format.parse(format.format(WHEN)).query(TemporalQueries.localDate()));
            end();
        }
        for (String pattern : "G yy yyyyy u D Q QQQ QQQQ;w W Y e EEEEE LLLL MMMMM;h K k a A n SSSS;X XX Z ZZZZ v;ppH''mm 'o''clock'[ z];d/M/y;ddd;b;'x".split(";")) {
            put(() -> DateTimeFormatter.ofPattern(pattern).format(WHEN));
            put(() -> DateTimeFormatter.ofPattern(pattern).format(WHEN.toLocalDateTime()));
            end();
        }
        for (String pattern : List.of("yyyy-MM-dd HH:mm:ss.SSS", "HHmmss", "dd/MM")) {
            for (Temporal value : List.of(WHEN.toLocalDateTime(), WHEN.toLocalTime(), LocalDateTime.MAX, LocalDateTime.of(0, 1, 1, 0, 0), LocalDateTime.of(7, 1, 1, 0, 0))) {
                put(() -> DateTimeFormatter.ofPattern(pattern).format(value));
                put(() -> new DateTimeFormatterBuilder().appendPattern(pattern).toFormatter().format(value));
            }
            end();
        }
        String[] cases = {
            "yyyyMMddHHmmssSSS=20240230101112123", "dd/MM/yyyy=31/04/2024", "dd/MM/yyyy=32/04/2024", "dd/MM/yyyy=1/04/2024", "dd/MM/yyyy=01/04/", "dd-MMM-yy=05-JAN-99", "dd-MMM-yy=05-Jan-99",
            "EEEE, MMMM d yyyy=Monday, March 9 2024", "yyyy-MM-dd hh:mm a=2024-01-02 12:30 AM", "yyyy-MM-dd HH:mm=2024-12-31 24:00", "yyyy-MM-dd HH:mm=2024-12-31 25:00", "yyyy-MM-dd[ HH:mm]=2024-01-02",
            "yyyy-DDD=2024-060", "yyyy-MM-dd=2024-01-02x", "yyyy-MM-dd HH:mm z=2024-07-02 10:00 PDT", "yyyy-MM-dd HH:mm VV=2024-07-02 10:00 Asia/Tokyo", "yyyy-MM-dd HH:mmXXX=2024-07-02 10:00+02:00",
        };
        for (String each : cases) {
            DateTimeFormatter format = DateTimeFormatter.ofPattern(each.split("=")[0]);
            put(() -> format.parseBest(each.split("=")[1], ZonedDateTime::from, LocalDateTime::from, LocalDate::from));
            show(() -> new SimpleDateFormat(each.split("=")[0].replaceAll("\\[.*| VV|-DDD", "")).parse(each.split("=")[1]));
        }
        show(() -> LocalDateTime.parse("2024-01-02", DateTimeFormatter.ISO_LOCAL_DATE));
        show(() -> LocalDate.parse("2023-02-29"));
        show(() -> LocalDate.parse("30.02.2023", DateTimeFormatter.ofPattern("dd.MM.uuuu").withResolverStyle(ResolverStyle.STRICT)));
        show(() -> List.of(Instant.parse("2024-01-02T03:04:05.5+01:00"), OffsetTime.parse("10:15+01:00"), ZonedDateTime.parse("2024-01-02T03:04+01:00[Europe/Paris]"), DateTimeFormatter.ISO_LOCAL_DATE));
        show(() -> Instant.parse("2024-01-02T03:04Z"));
        show(() -> LocalDateTime.parse("5 jan 2024", new DateTimeFormatterBuilder().parseCaseInsensitive().appendPattern("d MMM yyyy").parseDefaulting(ChronoField.HOUR_OF_DAY, 9).toFormatter(Locale.ENGLISH)));
    }

    static void locales() {
        Date date = Date.from(WHEN.toInstant());
        for (String tag : "en-US en-GB en-IN de-DE de-CH de-AT fr-FR es-ES pt-BR ru-RU sv-SE ja-JP zh-CN de".split(" ")) {
            Locale locale = Locale.forLanguageTag(tag);
            put(() -> locale.getDisplayName() + locale.getDisplayCountry(locale) + locale.getISO3Language() + WeekFields.of(locale));
            for (NumberFormat format : List.of(NumberFormat.getInstance(locale), NumberFormat.getIntegerInstance(locale), NumberFormat.getPercentInstance(locale), NumberFormat.getCurrencyInstance(locale))) {
                put(() -> format.format(-1234567.891) + " " + format.parse(format.format(1234.5)));
            }
            put(() -> String.format(locale, "%,.2f %5d %s %tB %<Ta", 1234.5, 7, 1.5, date) + MessageFormat.format("{0}", 1234) + new MessageFormat("{0,number,currency}", locale).format(new Object[] {2}));
            for (FormatStyle style : FormatStyle.values()) put(() -> WHEN.format(DateTimeFormatter.ofLocalizedDate(style).withLocale(locale)) + DateFormat.getDateInstance(style.ordinal(), locale).format(date));
            put(() -> WHEN.format(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM).withLocale(locale)) + Month.MAY.getDisplayName(TextStyle.FULL_STANDALONE, locale));
            put(() -> new SimpleDateFormat("EEE d MMM w a", locale).format(date) + Currency.getInstance("USD").getSymbol(locale));
            end();
        }
        Locale.setDefault(Locale.GERMANY);
        show(() -> "%.1f %s".formatted(1.5, 2.5) + String.format(Locale.US, " %.1f ", 1.5) + new DecimalFormat("#,##0.00").format(1234.5) + WHEN.format(DateTimeFormatter.ofPattern(" MMMM")));
        Locale.setDefault(Locale.US);
        DecimalFormat format = (DecimalFormat) NumberFormat.getCurrencyInstance();
        format.setCurrency(Currency.getInstance(Locale.JAPAN));
        format.setMaximumIntegerDigits(4);
        format.setParseBigDecimal(true);
        show(() -> format.format(1234567.5) + format.toPattern() + format.parse(format.format(1.5)) + format.getCurrency().getDisplayName() + new DecimalFormat("00.0#;(#)").toPattern());
    }

    static void calendars() {
        Calendar calendar = new GregorianCalendar(2024, Calendar.JANUARY, 31, 23, 30);
        calendar.setTimeZone(TimeZone.getTimeZone("Europe/Berlin"));
        for (int field = 0; field < Calendar.FIELD_COUNT; field++) line.append(calendar.get(field)).append(' ');
        end();
        for (int field = Calendar.YEAR; field <= Calendar.MINUTE; field++) {
            Calendar set = (Calendar) calendar.clone(), added = (Calendar) calendar.clone(), rolled = (Calendar) calendar.clone();
            set.set(field, field == Calendar.YEAR ? 2001 : 1);
            added.add(field, 13);
            if (field != Calendar.WEEK_OF_YEAR && field != Calendar.WEEK_OF_MONTH) rolled.roll(field, 13);
            line.append(field == Calendar.YEAR ? 0 : calendar.getActualMaximum(field));
            show(() -> " " + set.getTime() + " " + added.getTime() + " " + rolled.getTime());
        }
        TimeZone zone = TimeZone.getTimeZone("PST");
        show(() -> List.of(zone.getID(), zone.getDisplayName(), zone.getRawOffset(), zone.useDaylightTime(), TimeZone.getTimeZone("Nowhere").getID(), new Date(124, 1, 30), new Date(0).getDay()));
        show(() -> calendar.getDisplayName(Calendar.MONTH, Calendar.LONG, Locale.FRENCH) + Arrays.toString(new DateFormatSymbols().getShortWeekdays()) + String.format("%tF %<tT", calendar));
    }
}
