package java.time.temporal;

public final class IsoFields {
    public static final TemporalField QUARTER_OF_YEAR = time -> (time.get(ChronoField.MONTH_OF_YEAR) + 2) / 3;
    public static final TemporalField WEEK_BASED_YEAR = WeekFields.ISO.weekBasedYear();
    public static final TemporalField WEEK_OF_WEEK_BASED_YEAR = WeekFields.ISO.weekOfWeekBasedYear();

    private IsoFields() {}
}
