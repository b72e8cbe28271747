package java.time;

public enum DayOfWeek implements java.time.temporal.TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int day) { return values()[heaptest.Dates.check("DayOfWeek", day, 1, 7) - 1]; }

    public int getValue() { return ordinal() + 1; }

    public DayOfWeek plus(long days) { return values()[Math.floorMod(ordinal() + days % 7, 7)]; }

    public DayOfWeek minus(long count) { return plus(-(count % values().length)); }

    public String getDisplayName(java.time.format.TextStyle style, java.util.Locale locale) {
        String pattern = style == java.time.format.TextStyle.FULL ? "EEEE" : "EEE";
        return LocalDate.ofEpochDay(ordinal() + 4).format(java.time.format.DateTimeFormatter.ofPattern(pattern, locale));
    }

    public java.time.temporal.Temporal adjustInto(java.time.temporal.Temporal time) {
        LocalDate date = (LocalDate) time;
        return date.plusDays(ordinal() - date.getDayOfWeek().ordinal());
    }
}
