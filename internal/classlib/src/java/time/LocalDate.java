package java.time;

import heaptest.Dates;
import heaptest.Fielded;
import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

public final class LocalDate implements Stepped<LocalDate>, TemporalAdjuster, java.io.Serializable, Comparable<LocalDate> {
    public static final LocalDate EPOCH = new LocalDate(0), MIN = new LocalDate(Dates.FIRST_DAY), MAX = new LocalDate(Dates.LAST_DAY);

    private final long epochDay;

    private LocalDate(long epochDay) {
        Dates.check("EpochDay", epochDay, Dates.FIRST_DAY, Dates.LAST_DAY);
        this.epochDay = epochDay;
    }

    public static LocalDate now() { return new LocalDate(heaptest.SystemZone.nowMicros() / (Dates.DAY / 1000)); }

    public static LocalDate ofEpochDay(long epochDay) { return new LocalDate(epochDay); }

    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }

    public static LocalDate of(int year, int month, int day) {
        LocalDate date = new LocalDate(Dates.epochDay(Dates.check("Year", year, Year.MIN_VALUE, Year.MAX_VALUE), Dates.check("MonthOfYear", month, 1, 12), Dates.check("DayOfMonth", day, 1, 31)));
        if (date.getDayOfMonth() == day) return date;
        if (day == 29) throw new DateTimeException("Invalid date 'February 29' as '" + year + "' is not a leap year");
        throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    long wallSecond() { return epochDay * 86_400; }

    public long toEpochDay() { return epochDay; }

    public int getYear() { return (int) (Dates.civil(epochDay) >> 16); }

    public java.time.chrono.IsoEra getEra() { return java.time.chrono.IsoEra.values()[(int) readField(ChronoField.ERA)]; }

    public int getMonthValue() { return (int) Dates.civil(epochDay) >> 8 & 0xff; }

    public Month getMonth() { return Month.of(getMonthValue()); }

    public int getDayOfMonth() { return (int) Dates.civil(epochDay) & 0xff; }

    public int getDayOfYear() { return (int) (epochDay - Dates.epochDay(getYear(), 1, 0)); }

    public DayOfWeek getDayOfWeek() { return DayOfWeek.of(Math.floorMod(epochDay + 3, 7) + 1); }

    public int lengthOfMonth() { return (int) Dates.civil(Dates.epochDay(getYear(), getMonthValue() + 1, 0)) & 0xff; }

    public boolean isLeapYear() { return Dates.epochDay(getYear(), 2, 29) != Dates.epochDay(getYear(), 3, 1); }

    public LocalDate plusDays(long days) {
        if (days <= 31 && epochDay + days > Dates.LAST_DAY) return plusMonths(1); // throws, and blames the year
        return new LocalDate(Math.addExact(epochDay, days));
    }

    public LocalDate plusWeeks(long weeks) { return plusDays(Math.multiplyExact(weeks, 7L)); }

    public LocalDate plusMonths(long months) {
        long total = Math.addExact(prolepticMonth(), months);
        int year = Dates.check("Year", Math.floorDiv(total, 12L), Year.MIN_VALUE, Year.MAX_VALUE), month = Math.floorMod(total, 12) + 1;
        return new LocalDate(Math.min(Dates.epochDay(year, month, getDayOfMonth()), Dates.epochDay(year, month + 1, 0)));
    }

    public LocalDate plusYears(long years) { return plusMonths(Math.multiplyExact(years, 12L)); }

    public LocalDate minusDays(long days) { return plusDays(-days); }

    public LocalDate minusWeeks(long weeks) { return plusWeeks(-weeks); }

    public LocalDate minusMonths(long months) { return plusMonths(-months); }

    public LocalDate minusYears(long years) { return plusYears(-years); }

    public LocalDateTime atTime(int hour, int minute) { return LocalDateTime.of(this, LocalTime.of(hour, minute)); }

    public LocalDateTime atStartOfDay() { return atTime(0, 0); }

    public boolean isBefore(LocalDate other) { return epochDay < other.epochDay; }

    public boolean isAfter(LocalDate other) { return epochDay > other.epochDay; }

    public boolean isEqual(LocalDate other) { return epochDay == other.epochDay; }

    public int compareTo(LocalDate other) {
        if (getYear() != other.getYear()) return getYear() - other.getYear();
        return getMonthValue() != other.getMonthValue() ? getMonthValue() - other.getMonthValue() : getDayOfMonth() - other.getDayOfMonth();
    }

    public boolean equals(Object other) { return other instanceof LocalDate && isEqual((LocalDate) other); }

    public int hashCode() { return getYear() & -2048 ^ getYear() * 2048 + getMonthValue() * 64 + getDayOfMonth(); }

    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }

    public String toString() { return Dates.iso(epochDay); }

    public static LocalDate parse(CharSequence text) { return parse(text, DateTimeFormatter.ISO_LOCAL_DATE); }

    public static LocalDate parse(CharSequence text, DateTimeFormatter formatter) { return formatter.parse(text, LocalDate::from); }

    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }

    public LocalDate withDayOfMonth(int day) { return of(getYear(), getMonthValue(), day); }

    public LocalDate withMonth(int month) { return plusMonths(Dates.check("MonthOfYear", month, 1, 12) - getMonthValue()); }

    public LocalDate withYear(int year) { return plusYears(year - getYear()); }

    public Period until(LocalDate end) { return Period.between(this, end); }

    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }

    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }

    public static LocalDate now(Clock clock) { return LocalDateTime.now(clock).toLocalDate(); }

    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }

    public java.util.stream.Stream<LocalDate> datesUntil(LocalDate end) {
        if (end.isBefore(this)) throw new IllegalArgumentException(end + " < " + this);
        return java.util.stream.LongStream.range(epochDay, end.epochDay).<LocalDate>mapToObj(day -> new LocalDate(day));
    }

    public static LocalDate now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) { return LocalDateTime.ofInstant(instant, zone).toLocalDate(); }

    public LocalDate withDayOfYear(int day) { return ofYearDay(getYear(), day); }

    public LocalDateTime atTime(int hour, int minute, int second, int nano) { return atTime(LocalTime.of(hour, minute, second, nano)); }

    public static LocalDate ofYearDay(int year, int day) {
        if (Dates.check("DayOfYear", day, 1, 366) > of(year, 1, 1).lengthOfYear()) throw new DateTimeException("Invalid date 'DayOfYear 366' as '" + year + "' is not a leap year");
        return of(year, 1, 1).plusDays(day - 1);
    }

    public static LocalDate from(TemporalAccessor time) {
        if (time instanceof LocalDate date) return date;
        Fielded.require("LocalDate", time, ChronoField.EPOCH_DAY);
        return new LocalDate(time.getLong(ChronoField.EPOCH_DAY));
    }

    public java.util.stream.Stream<LocalDate> datesUntil(LocalDate end, Period step) {
        if (step.isZero()) throw new IllegalArgumentException("step is zero");
        if (step.isNegative() ? end.isAfter(this) : end.isBefore(this)) throw new IllegalArgumentException(end + (step.isNegative() ? " > " : " < ") + this);
        return java.util.stream.IntStream.iterate(0, n -> n + 1).mapToObj(n -> plus(step.multipliedBy(n))).takeWhile(date -> step.isNegative() ? date.isAfter(end) : date.isBefore(end));
    }

    public long toEpochSecond(LocalTime time, ZoneOffset offset) { return atTime(time).toEpochSecond(offset); }

    public OffsetDateTime atTime(OffsetTime time) { return time.atDate(this); }

    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.EPOCH_DAY, epochDay); }

    long prolepticMonth() { return getYear() * 12L + getMonthValue() - 1; }

    public boolean hasField(ChronoField field) { return field.isDateBased(); }

    public long readField(ChronoField field) {
        return switch (field) {
            case DAY_OF_WEEK -> getDayOfWeek().getValue();
            case ALIGNED_DAY_OF_WEEK_IN_MONTH -> (getDayOfMonth() - 1) % 7 + 1;
            case ALIGNED_DAY_OF_WEEK_IN_YEAR -> (getDayOfYear() - 1) % 7 + 1;
            case DAY_OF_MONTH -> getDayOfMonth();
            case DAY_OF_YEAR -> getDayOfYear();
            case ALIGNED_WEEK_OF_MONTH -> (getDayOfMonth() + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR -> (getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR -> getMonthValue();
            case PROLEPTIC_MONTH -> prolepticMonth();
            case YEAR_OF_ERA -> getYear() > 0 ? getYear() : 1 - getYear();
            case YEAR -> getYear();
            case ERA -> getYear() > 0 ? 1 : 0;
            default -> epochDay;
        };
    }

    public ValueRange fieldRange(ChronoField field) {
        return switch (field) {
            case DAY_OF_MONTH -> ValueRange.of(1, lengthOfMonth());
            case DAY_OF_YEAR -> ValueRange.of(1, lengthOfYear());
            case ALIGNED_WEEK_OF_MONTH -> ValueRange.of(1, (lengthOfMonth() + 6) / 7);
            case YEAR_OF_ERA -> ValueRange.of(1, getYear() > 0 ? Year.MAX_VALUE : Year.MAX_VALUE + 1);
            default -> field.range();
        };
    }

    public LocalDate withField(ChronoField field, long value) {
        return switch (field) {
            case DAY_OF_MONTH -> withDayOfMonth((int) value);
            case DAY_OF_YEAR -> withDayOfYear((int) value);
            case YEAR_OF_ERA -> withYear((int) (getYear() > 0 ? value : 1 - value));
            case ERA -> value == readField(field) ? this : withYear(1 - getYear());
            default -> plus(value - readField(field), field.getBaseUnit());
        };
    }

    public boolean hasUnit(ChronoUnit unit) { return unit.isDateBased(); }

    public LocalDate plusUnits(long amount, ChronoUnit unit) {
        return unit.months > 0 ? plusMonths(Math.multiplyExact(amount, unit.months)) : plusDays(Math.multiplyExact(amount, unit.nanos / Dates.DAY));
    }

    public long unitsUntil(Temporal other, ChronoUnit unit) {
        LocalDate end = from(other);
        if (unit.months == 0) return (end.epochDay - epochDay) / (unit.nanos / Dates.DAY);
        return ((end.prolepticMonth() - prolepticMonth()) * 32 + end.getDayOfMonth() - getDayOfMonth()) / 32 / unit.months;
    }
}
