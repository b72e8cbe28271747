package java.time;

import heaptest.Dates;
import java.time.temporal.TemporalUnit;

public final class LocalDate implements java.time.temporal.Temporal, java.io.Serializable, Comparable<LocalDate> {
    public static final LocalDate EPOCH = new LocalDate(0);

    private final long epochDay;

    private LocalDate(long epochDay) { this.epochDay = epochDay; }

    public static LocalDate now() { return new LocalDate(heaptest.SystemZone.nowMicros() / (Dates.DAY / 1000)); }

    public static LocalDate ofEpochDay(long epochDay) { return new LocalDate(epochDay); }

    public static LocalDate of(int year, Month month, int day) { return of(year, month.getValue(), day); }

    public static LocalDate of(int year, int month, int day) {
        LocalDate date = new LocalDate(Dates.epochDay(year, Dates.check("MonthOfYear", month, 1, 12), Dates.check("DayOfMonth", day, 1, 31)));
        if (date.getDayOfMonth() == day) return date;
        if (day == 29) throw new DateTimeException("Invalid date 'February 29' as '" + year + "' is not a leap year");
        throw new DateTimeException("Invalid date '" + Month.of(month) + " " + day + "'");
    }

    public long wallSecond() { return epochDay * 86_400; }

    public int wallNano() { return 0; }

    public long toEpochDay() { return epochDay; }

    public int getYear() { return (int) (Dates.civil(epochDay) >> 16); }

    public int getMonthValue() { return (int) Dates.civil(epochDay) >> 8 & 0xff; }

    public Month getMonth() { return Month.of(getMonthValue()); }

    public int getDayOfMonth() { return (int) Dates.civil(epochDay) & 0xff; }

    public int getDayOfYear() { return (int) (epochDay - Dates.epochDay(getYear(), 1, 0)); }

    public DayOfWeek getDayOfWeek() { return DayOfWeek.of(Math.floorMod(epochDay + 3, 7) + 1); }

    public int lengthOfMonth() { return (int) Dates.civil(Dates.epochDay(getYear(), getMonthValue() + 1, 0)) & 0xff; }

    public boolean isLeapYear() { return Dates.epochDay(getYear(), 2, 29) != Dates.epochDay(getYear(), 3, 1); }

    public LocalDate plusDays(long days) { return new LocalDate(Math.addExact(epochDay, days)); }

    public LocalDate plusWeeks(long weeks) { return plusDays(Math.multiplyExact(weeks, 7L)); }

    public LocalDate plusMonths(long months) {
        int month = Math.toIntExact(getMonthValue() + months);
        return new LocalDate(Math.min(Dates.epochDay(getYear(), month, getDayOfMonth()), Dates.epochDay(getYear(), month + 1, 0)));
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

    public String format(java.time.format.DateTimeFormatter formatter) { return formatter.format(this); }

    public String toString() { return Dates.format("yyyy-MM-dd", wallSecond(), 0, true); }

    public static LocalDate parse(CharSequence text) { return parse(text, java.time.format.DateTimeFormatter.ISO_LOCAL_DATE); }

    public static LocalDate parse(CharSequence text, java.time.format.DateTimeFormatter formatter) { return formatter.read(text, true, false).toLocalDate(); }

    public static LocalDate ofYearDay(int year, int day) { return of(year, 1, 1).plusDays(Dates.check("DayOfYear", day, 1, of(year, 1, 1).lengthOfYear()) - 1); }

    public int lengthOfYear() { return isLeapYear() ? 366 : 365; }

    public LocalDate withDayOfMonth(int day) { return of(getYear(), getMonthValue(), day); }

    public LocalDate withMonth(int month) { return plusMonths(Month.of(month).getValue() - getMonthValue()); }

    public LocalDate withYear(int year) { return plusYears(year - getYear()); }

    public LocalDate plus(Period span) { return plusMonths(span.toTotalMonths()).plusDays(span.getDays()); }

    public LocalDate minus(Period span) { return plus(span.negated()); }

    public LocalDate plus(long amount, TemporalUnit unit) {
        if (unit.getDuration().toDays() == 0) throw new java.time.temporal.UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        return atStartOfDay().plus(amount, unit).toLocalDate();
    }

    public LocalDate minus(long amount, TemporalUnit unit) { return plus(-amount, unit); }

    public Period until(LocalDate end) { return Period.between(this, end); }

    public long until(java.time.temporal.Temporal end, TemporalUnit unit) { return unit.between(this, end); }

    public LocalDateTime atTime(LocalTime time) { return LocalDateTime.of(this, time); }

    public LocalDateTime atTime(int hour, int minute, int second) { return atTime(LocalTime.of(hour, minute, second)); }

    public static LocalDate now(Clock clock) { return LocalDateTime.now(clock).toLocalDate(); }

    public ZonedDateTime atStartOfDay(ZoneId zone) { return atStartOfDay().atZone(zone); }

    public LocalDate with(java.time.temporal.TemporalAdjuster adjuster) { return (LocalDate) adjuster.adjustInto(this); }

    public java.util.stream.Stream<LocalDate> datesUntil(LocalDate end) {
        if (end.isBefore(this)) throw new IllegalArgumentException(end + " < " + this);
        return java.util.stream.LongStream.range(epochDay, end.epochDay).<LocalDate>mapToObj(day -> new LocalDate(day));
    }

    public static LocalDate now(ZoneId zone) { return ofInstant(Instant.now(), zone); }

    public static LocalDate ofInstant(Instant instant, ZoneId zone) { return LocalDateTime.ofInstant(instant, zone).toLocalDate(); }

    public LocalDate withDayOfYear(int day) { return ofYearDay(getYear(), day); }

    public LocalDateTime atTime(int hour, int minute, int second, int nano) { return atTime(LocalTime.of(hour, minute, second, nano)); }

    public static LocalDate from(java.time.temporal.TemporalAccessor time) {
        if (time.isSupported(java.time.temporal.ChronoField.EPOCH_DAY)) return new LocalDate(Math.floorDiv(time.wallSecond(), 86_400L));
        throw new DateTimeException("Unable to obtain LocalDate from TemporalAccessor: " + time + " of type " + time.getClass().getName());
    }
}
