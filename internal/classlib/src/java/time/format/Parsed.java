package java.time.format;

import static java.time.temporal.ChronoField.*;

import java.time.*;
import java.time.temporal.*;
import java.util.*;

/** The fields that were read from a text, and then the date and the time that they make. */
final class Parsed implements TemporalAccessor {
    final Locale locale;
    private final ResolverStyle style;
    boolean caseSensitive = true, strict = true;
    Map<TemporalField, Long> values = new LinkedHashMap<>();
    ZoneId zone;
    private LocalDate date;
    private LocalTime time;
    private long excessDays;

    Parsed(Locale locale, ResolverStyle style) {
        this.locale = locale;
        this.style = style;
    }

    boolean has(String text, int at, String wanted) { return text.regionMatches(!caseSensitive, at, wanted, 0, wanted.length()); }

    /** Gives the end of the field, or a failure at its start if it was read before as something else. */
    int put(TemporalField field, long value, int start, int end) {
        Long earlier = values.put(field, value);
        return earlier != null && earlier != value ? ~start : end;
    }

    private boolean holds(TemporalField... fields) { return values.keySet().containsAll(Arrays.asList(fields)); }

    private long take(ChronoField field) {
        long value = values.remove(field);
        return style == ResolverStyle.LENIENT ? value : field.checkValidValue(value);
    }

    private long takeOrZero(ChronoField field) { return holds(field) ? take(field) : 0; }

    void resolve() {
        if (holds(INSTANT_SECONDS) && (zone != null || holds(OFFSET_SECONDS))) {
            LocalDateTime local = LocalDateTime.ofInstant(Instant.ofEpochSecond(values.get(INSTANT_SECONDS)), zone != null ? zone : ZoneOffset.from(this));
            date = local.toLocalDate();
            values.put(SECOND_OF_DAY, (long) local.toLocalTime().toSecondOfDay());
        }
        resolveDate();
        resolveTime();
        crossCheck(date);
        crossCheck(time);
        if (date != null && time != null) date = date.plusDays(excessDays);
        if (time == null && holds(INSTANT_SECONDS)) values.putIfAbsent(NANO_OF_SECOND, 0L);
        if (date != null && time != null && (zone != null || holds(OFFSET_SECONDS))) {
            values.putIfAbsent(INSTANT_SECONDS, date.atTime(time).atZone(holds(OFFSET_SECONDS) ? ZoneOffset.from(this) : zone).toEpochSecond());
        }
    }

    private void resolveDate() {
        if (holds(YEAR_OF_ERA) && (holds(ERA) || style != ResolverStyle.STRICT)) {
            long year = take(YEAR_OF_ERA);
            values.put(YEAR, holds(ERA) && take(ERA) == 0 ? 1 - year : year);
        }
        if (holds(EPOCH_DAY)) {
            date = LocalDate.ofEpochDay(take(EPOCH_DAY));
        } else if (holds(YEAR, MONTH_OF_YEAR, DAY_OF_MONTH)) {
            YearMonth month = YearMonth.of((int) take(YEAR), 1).plusMonths(take(MONTH_OF_YEAR) - 1);
            int day = (int) take(DAY_OF_MONTH);
            date = style == ResolverStyle.LENIENT ? month.atDay(1).plusDays(day - 1) : month.atDay(style == ResolverStyle.SMART ? Math.min(day, month.lengthOfMonth()) : day);
        } else if (holds(YEAR, DAY_OF_YEAR)) {
            date = LocalDate.ofYearDay((int) take(YEAR), (int) take(DAY_OF_YEAR));
        } else if (holds(DAY_OF_WEEK) && holds(IsoFields.WEEK_BASED_YEAR, IsoFields.WEEK_OF_WEEK_BASED_YEAR)) {
            date = LocalDate.of(values.remove(IsoFields.WEEK_BASED_YEAR).intValue(), 1, 4).plusWeeks(values.remove(IsoFields.WEEK_OF_WEEK_BASED_YEAR) - 1).with(DAY_OF_WEEK, take(DAY_OF_WEEK));
        }
    }

    private void resolveTime() {
        if (holds(CLOCK_HOUR_OF_DAY)) values.put(HOUR_OF_DAY, clockHour(CLOCK_HOUR_OF_DAY) % 24);
        if (holds(CLOCK_HOUR_OF_AMPM)) values.put(HOUR_OF_AMPM, clockHour(CLOCK_HOUR_OF_AMPM) % 12);
        if (holds(AMPM_OF_DAY, HOUR_OF_AMPM)) values.put(HOUR_OF_DAY, 12 * take(AMPM_OF_DAY) + take(HOUR_OF_AMPM));
        if (holds(MILLI_OF_SECOND)) values.put(NANO_OF_SECOND, take(MILLI_OF_SECOND) * 1_000_000);
        if (holds(MICRO_OF_SECOND)) values.put(NANO_OF_SECOND, take(MICRO_OF_SECOND) * 1000);
        long nanos;
        if (holds(NANO_OF_DAY)) nanos = take(NANO_OF_DAY);
        else if (holds(MILLI_OF_DAY)) nanos = take(MILLI_OF_DAY) * 1_000_000;
        else if (holds(SECOND_OF_DAY)) nanos = take(SECOND_OF_DAY) * heaptest.Dates.SECOND + takeOrZero(NANO_OF_SECOND);
        else if (holds(HOUR_OF_DAY) && (holds(MINUTE_OF_HOUR) || !holds(SECOND_OF_MINUTE))) nanos = takeClock();
        else return;
        time = LocalTime.ofNanoOfDay(Math.floorMod(nanos, heaptest.Dates.DAY));
        excessDays = Math.floorDiv(nanos, heaptest.Dates.DAY);
    }

    private long clockHour(ChronoField field) { return style == ResolverStyle.SMART && values.remove(field, 0L) ? 0 : take(field); }

    /** Unless the style is strict, 24:00 is the start of the next day. */
    private long takeClock() {
        long rest = (takeOrZero(MINUTE_OF_HOUR) * 60 + takeOrZero(SECOND_OF_MINUTE)) * heaptest.Dates.SECOND + takeOrZero(NANO_OF_SECOND);
        long hour = style == ResolverStyle.SMART && rest == 0 && values.remove(HOUR_OF_DAY, 24L) ? 24 : take(HOUR_OF_DAY);
        return hour * 3600 * heaptest.Dates.SECOND + rest;
    }

    private void crossCheck(TemporalAccessor made) {
        if (made == null) return;
        for (TemporalField field : new ArrayList<>(values.keySet())) {
            if (!made.isSupported(field)) continue;
            long derived = made.getLong(field), read = values.remove(field);
            if (derived != read) throw new DateTimeException("Conflict found: Field " + field + " " + derived + " differs from " + field + " " + read + " derived from " + made);
        }
    }

    private TemporalAccessor holder(TemporalField field) { return date != null && date.isSupported(field) ? date : time != null && time.isSupported(field) ? time : null; }

    public boolean isSupported(TemporalField field) { return values.containsKey(field) || holder(field) != null; }

    public long getLong(TemporalField field) {
        if (!isSupported(field)) throw new UnsupportedTemporalTypeException("Unsupported field: " + field);
        return values.containsKey(field) ? values.get(field) : holder(field).getLong(field);
    }

    public int get(TemporalField field) { return field.range().checkValidIntValue(getLong(field), field); }
    public <R> R query(TemporalQuery<R> query) { return query == TemporalQueries.zoneId() ? (R) zone : TemporalAccessor.super.query(query); }

    public String toString() {
        String made = (date == null ? "" : date) + (date != null && time != null ? "T" : "") + (time == null ? "" : time);
        return values + ",ISO" + (zone == null ? "" : "," + zone) + (made.isEmpty() ? "" : " resolved to " + made);
    }
}
