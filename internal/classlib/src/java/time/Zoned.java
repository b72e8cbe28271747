package java.time;

import heaptest.Stepped;
import java.time.format.DateTimeFormatter;
import java.time.temporal.*;

/** What ZonedDateTime and OffsetDateTime share: an instant, and what the clocks of a zone show at it. */
abstract class Zoned<T extends Zoned<T>> implements Stepped<T>, java.io.Serializable {
    final LocalDateTime local;
    final ZoneId zone;
    final int ahead;

    Zoned(Instant instant, ZoneId zone) {
        local = LocalDateTime.ofInstant(instant, zone);
        ahead = zone.aheadAt(instant.getEpochSecond());
        this.zone = zone;
    }

    /** The first instant at which the clocks show a time. One that they skip is read by the offset before. */
    static Instant instantOf(LocalDateTime local, ZoneId zone) { return local.toInstant(zone instanceof ZoneOffset fixed ? fixed : zone.getRules().getOffset(local)); }

    /** Another instant in the same zone. */
    abstract T at(Instant instant);

    /** The same local time with another offset, as far as the zone allows. */
    abstract T at(ZoneOffset offset);

    /** Keeps the offset if the zone allows it, which matters in the hour that comes twice. */
    T showing(LocalDateTime time) {
        Instant kept = time.toInstant(getOffset());
        return at(zone.aheadAt(kept.getEpochSecond()) == ahead ? kept : instantOf(time, zone));
    }

    public ZoneOffset getOffset() { return ZoneOffset.ofTotalSeconds(ahead); }
    public long toEpochSecond() { return local.wallSecond() - ahead; }
    public Instant toInstant() { return Instant.ofEpochSecond(toEpochSecond(), getNano()); }
    public LocalDateTime toLocalDateTime() { return local; }
    public LocalDate toLocalDate() { return local.toLocalDate(); }
    public LocalTime toLocalTime() { return local.toLocalTime(); }
    public DayOfWeek getDayOfWeek() { return local.getDayOfWeek(); }
    public Month getMonth() { return local.getMonth(); }
    public int getYear() { return local.getYear(); }
    public int getMonthValue() { return local.getMonthValue(); }
    public int getDayOfMonth() { return local.getDayOfMonth(); }
    public int getDayOfYear() { return local.getDayOfYear(); }
    public int getHour() { return local.getHour(); }
    public int getMinute() { return local.getMinute(); }
    public int getSecond() { return local.getSecond(); }
    public int getNano() { return local.getNano(); }

    public T plusYears(long count) { return plus(count, ChronoUnit.YEARS); }
    public T plusMonths(long count) { return plus(count, ChronoUnit.MONTHS); }
    public T plusWeeks(long count) { return plus(count, ChronoUnit.WEEKS); }
    public T plusDays(long count) { return plus(count, ChronoUnit.DAYS); }
    public T plusHours(long count) { return plus(count, ChronoUnit.HOURS); }
    public T plusMinutes(long count) { return plus(count, ChronoUnit.MINUTES); }
    public T plusSeconds(long count) { return plus(count, ChronoUnit.SECONDS); }
    public T plusNanos(long count) { return plus(count, ChronoUnit.NANOS); }
    public T minusYears(long count) { return minus(count, ChronoUnit.YEARS); }
    public T minusMonths(long count) { return minus(count, ChronoUnit.MONTHS); }
    public T minusWeeks(long count) { return minus(count, ChronoUnit.WEEKS); }
    public T minusDays(long count) { return minus(count, ChronoUnit.DAYS); }
    public T minusHours(long count) { return minus(count, ChronoUnit.HOURS); }
    public T minusMinutes(long count) { return minus(count, ChronoUnit.MINUTES); }
    public T minusSeconds(long count) { return minus(count, ChronoUnit.SECONDS); }
    public T minusNanos(long count) { return minus(count, ChronoUnit.NANOS); }
    public T withYear(int value) { return showing(local.withYear(value)); }
    public T withMonth(int value) { return showing(local.withMonth(value)); }
    public T withDayOfMonth(int value) { return showing(local.withDayOfMonth(value)); }
    public T withDayOfYear(int value) { return showing(local.withDayOfYear(value)); }
    public T withHour(int value) { return showing(local.withHour(value)); }
    public T withMinute(int value) { return showing(local.withMinute(value)); }
    public T withSecond(int value) { return showing(local.withSecond(value)); }
    public T withNano(int value) { return showing(local.withNano(value)); }
    public T truncatedTo(TemporalUnit unit) { return showing(local.truncatedTo(unit)); }

    public boolean hasField(ChronoField field) { return true; }
    public long readField(ChronoField field) { return field == ChronoField.INSTANT_SECONDS ? toEpochSecond() : field == ChronoField.OFFSET_SECONDS ? ahead : local.readField(field); }
    public ValueRange fieldRange(ChronoField field) { return local.fieldRange(field); }
    public boolean hasUnit(ChronoUnit unit) { return local.hasUnit(unit); }
    public T plusUnits(long amount, ChronoUnit unit) { return unit.isDateBased() ? showing(local.plusUnits(amount, unit)) : at(toInstant().plusUnits(amount, unit)); }

    public T withField(ChronoField field, long value) {
        if (field == ChronoField.INSTANT_SECONDS) return at(Instant.ofEpochSecond(value, getNano()));
        return field == ChronoField.OFFSET_SECONDS ? at(ZoneOffset.ofTotalSeconds((int) value)) : showing(local.withField(field, value));
    }

    public long unitsUntil(Temporal other, ChronoUnit unit) {
        Instant end = ZonedDateTime.from(other).toInstant();
        return unit.isDateBased() ? local.unitsUntil(at(end).local, unit) : toInstant().unitsUntil(end, unit);
    }

    public boolean isBefore(T other) { return toInstant().isBefore(other.toInstant()); }
    public boolean isAfter(T other) { return toInstant().isAfter(other.toInstant()); }
    public boolean isEqual(T other) { return toInstant().equals(other.toInstant()); }
    public String format(DateTimeFormatter formatter) { return java.util.Objects.requireNonNull(formatter, "formatter").format(this); }

    int order(Zoned<T> other) {
        int order = toInstant().compareTo(other.toInstant());
        if (order == 0) order = local.compareTo(other.local);
        return order != 0 ? order : zone.getId().compareTo(other.zone.getId());
    }

    public boolean equals(Object other) { return other instanceof Zoned<?> that && getClass() == that.getClass() && toString().equals(that.toString()); }
    public String toString() { return local.toString() + getOffset() + (zone instanceof ZoneOffset ? "" : "[" + zone + "]"); }
}
