package java.time.temporal;

import static java.time.temporal.ChronoUnit.*;

public final class IsoFields {
    public static final TemporalUnit QUARTER_YEARS = new TemporalUnit() {
        public java.time.Duration getDuration() { return YEARS.getDuration().dividedBy(4); }
        public boolean isDurationEstimated() { return true; }
        public boolean isDateBased() { return true; }
        public boolean isTimeBased() { return false; }
        public <R extends Temporal> R addTo(R time, long amount) { return MONTHS.addTo(time, Math.multiplyExact(amount, 3L)); }
        public long between(Temporal start, Temporal end) { return MONTHS.between(start, end) / 3; }
        public String toString() { return "QuarterYears"; }
    };
    public static final TemporalField QUARTER_OF_YEAR = new DerivedField("QuarterOfYear", QUARTER_YEARS, YEARS, ValueRange.of(1, 4), date -> (date.getMonthValue() + 2) / 3);
    public static final TemporalField DAY_OF_QUARTER = new DerivedField("DayOfQuarter", DAYS, QUARTER_YEARS, ValueRange.of(1, 90, 92),
            date -> date.getDayOfYear() - date.getMonth().firstMonthOfQuarter().firstDayOfYear(date.isLeapYear()) + 1);
    public static final TemporalField WEEK_BASED_YEAR = new DerivedField("WeekBasedYear", YEARS, FOREVER, ChronoField.YEAR.range(), WeekFields.ISO.weekBasedYear()::getFrom);
    public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = new DerivedField("WeekOfWeekBasedYear", WEEKS, YEARS, ValueRange.of(1, 52, 53), WeekFields.ISO.weekOfWeekBasedYear()::getFrom);

    private IsoFields() {}
}
