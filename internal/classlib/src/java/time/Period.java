package java.time;

import java.time.temporal.*;

public final class Period implements TemporalAmount, java.io.Serializable {
    public static final Period ZERO = new Period(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) { return new Period(years, months, days); }
    public static Period ofYears(int years) { return of(years, 0, 0); }
    public static Period ofMonths(int months) { return of(0, months, 0); }
    public static Period ofWeeks(int weeks) { return ofDays(Math.multiplyExact(weeks, 7)); }
    public static Period ofDays(int days) { return of(0, 0, days); }

    public static Period between(LocalDate start, LocalDate end) {
        int months = (int) ChronoUnit.MONTHS.between(start, end);
        long days = end.getDayOfMonth() - start.getDayOfMonth();
        if (days < 0 && end.isAfter(start)) days = end.toEpochDay() - start.plusMonths(months).toEpochDay();
        if (days > 0 && end.isBefore(start)) days -= end.lengthOfMonth();
        return of(months / 12, months % 12, (int) days);
    }

    public int getYears() { return years; }
    public int getMonths() { return months; }
    public int getDays() { return days; }
    public long toTotalMonths() { return years * 12L + months; }
    public boolean isZero() { return equals(ZERO); }
    public boolean isNegative() { return (years | months | days) < 0; }
    public Period negated() { return of(-years, -months, -days); }
    public boolean equals(Object other) { return other instanceof Period that && years == that.years && months == that.months && days == that.days; }
    public int hashCode() { return years + Integer.rotateLeft(months, 8) + Integer.rotateLeft(days, 16); }
    public String toString() { return isZero() ? "P0D" : "P" + part(years, 'Y') + part(months, 'M') + part(days, 'D'); }

    private static String part(int amount, char unit) { return amount == 0 ? "" : amount + String.valueOf(unit); }

    public Period plusDays(long count) { return of(years, months, Math.toIntExact(days + count)); }

    public Period plusMonths(long count) { return of(years, Math.toIntExact(months + count), days); }
    public Period plusYears(long count) { return of(Math.toIntExact(years + count), months, days); }
    public Period minusDays(long count) { return plusDays(-count); }
    public Period minusMonths(long count) { return plusMonths(-count); }
    public Period minusYears(long count) { return plusYears(-count); }
    public Period plus(TemporalAmount other) { return plusYears(from(other).years).plusMonths(from(other).months).plusDays(from(other).days); }
    public Period minus(TemporalAmount other) { return plus(from(other).negated()); }
    public Period multipliedBy(int factor) { return of(Math.multiplyExact(years, factor), Math.multiplyExact(months, factor), Math.multiplyExact(days, factor)); }
    public Period normalized() { return of(Math.toIntExact(toTotalMonths() / 12), (int) (toTotalMonths() % 12), days); }

    public static Period parse(CharSequence text) {
        java.util.regex.Matcher parts = java.util.regex.Pattern.compile("(?i)([-+]?)P(?=.)(?:([-+]?\\d+)Y)?(?:([-+]?\\d+)M)?(?:([-+]?\\d+)W)?(?:([-+]?\\d+)D)?").matcher(text);
        if (!parts.matches()) throw new java.time.format.DateTimeParseException("Text cannot be parsed to a Period", text, 0);
        Period[] units = {ofYears(1), ofMonths(1), ofWeeks(1), ofDays(1)};
        Period sum = ZERO;
        for (int i = 0; i < units.length; i++) {
            if (parts.group(i + 2) != null) sum = sum.plus(units[i].multipliedBy(Integer.parseInt(parts.group(i + 2))));
        }
        return parts.group(1).equals("-") ? sum.negated() : sum;
    }

    public static Period from(TemporalAmount amount) {
        if (amount instanceof Period same) return same;
        Period sum = ZERO;
        for (TemporalUnit unit : amount.getUnits()) {
            if (!ZERO.getUnits().contains(unit)) throw new DateTimeException("Unit must be Years, Months or Days, but was " + unit);
            sum = unit == ChronoUnit.YEARS ? sum.plusYears(amount.get(unit)) : unit == ChronoUnit.MONTHS ? sum.plusMonths(amount.get(unit)) : sum.plusDays(amount.get(unit));
        }
        return sum;
    }

    public long get(TemporalUnit unit) {
        if (!getUnits().contains(unit)) throw new UnsupportedTemporalTypeException("Unsupported unit: " + unit);
        return unit == ChronoUnit.YEARS ? years : unit == ChronoUnit.MONTHS ? months : days;
    }

    public Temporal addTo(Temporal time) {
        if (toTotalMonths() != 0) time = months == 0 ? time.plus(years, ChronoUnit.YEARS) : time.plus(toTotalMonths(), ChronoUnit.MONTHS);
        return days == 0 ? time : time.plus(days, ChronoUnit.DAYS);
    }

    public Temporal subtractFrom(Temporal time) { return negated().addTo(time); }
    public java.util.List<TemporalUnit> getUnits() { return java.util.List.of(ChronoUnit.YEARS, ChronoUnit.MONTHS, ChronoUnit.DAYS); }
    public Period withYears(int count) { return of(count, months, days); }
    public Period withMonths(int count) { return of(years, count, days); }
    public Period withDays(int count) { return of(years, months, count); }
}
