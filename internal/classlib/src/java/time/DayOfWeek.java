package java.time;

import heaptest.Fielded;
import java.time.format.TextStyle;
import java.time.temporal.*;

public enum DayOfWeek implements Fielded, TemporalAdjuster {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int day) {
        if (day < 1 || day > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + day);
        return values()[day - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public DayOfWeek plus(long days) { return values()[Math.floorMod(ordinal() + days % 7, 7)]; }

    public DayOfWeek minus(long count) { return plus(-(count % values().length)); }

    public static DayOfWeek from(TemporalAccessor time) {
        Fielded.require("DayOfWeek", time, ChronoField.DAY_OF_WEEK);
        return of(time.get(ChronoField.DAY_OF_WEEK));
    }

    public String getDisplayName(TextStyle style, java.util.Locale locale) { return heaptest.Locales.data(locale, "E" + style.ordinal())[ordinal()]; }

    public Temporal adjustInto(Temporal time) { return time.with(ChronoField.DAY_OF_WEEK, getValue()); }

    public boolean hasField(ChronoField field) { return field == ChronoField.DAY_OF_WEEK; }

    public long readField(ChronoField field) { return getValue(); }
}
