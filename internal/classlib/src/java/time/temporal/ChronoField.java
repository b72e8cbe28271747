package java.time.temporal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;

/** The everyday fields: those of a time, then those of a date. */
public enum ChronoField implements TemporalField {
    NANO_OF_SECOND, MICRO_OF_SECOND, MILLI_OF_SECOND, NANO_OF_DAY, MILLI_OF_DAY, SECOND_OF_MINUTE, SECOND_OF_DAY, MINUTE_OF_HOUR, MINUTE_OF_DAY, HOUR_OF_DAY,
    DAY_OF_WEEK, DAY_OF_MONTH, DAY_OF_YEAR, EPOCH_DAY, ALIGNED_WEEK_OF_MONTH, ALIGNED_WEEK_OF_YEAR, MONTH_OF_YEAR, YEAR;

    public boolean isDateBased() { return compareTo(DAY_OF_WEEK) >= 0; }
    public boolean isTimeBased() { return !isDateBased(); }

    public boolean isSupportedBy(TemporalAccessor time) {
        if (time instanceof Instant) return compareTo(MILLI_OF_SECOND) <= 0;
        return isDateBased() ? !(time instanceof LocalTime) : !(time instanceof LocalDate);
    }

    public long getFrom(TemporalAccessor time) {
        if (!isSupportedBy(time)) throw new UnsupportedTemporalTypeException("Unsupported field: " + this);
        LocalDateTime wall = ChronoUnit.wall(time);
        long ofDay = wall.toLocalTime().toNanoOfDay();
        return switch (this) {
            case NANO_OF_SECOND -> wall.getNano();
            case MICRO_OF_SECOND -> wall.getNano() / 1000;
            case MILLI_OF_SECOND -> wall.getNano() / 1_000_000;
            case NANO_OF_DAY -> ofDay;
            case MILLI_OF_DAY -> ofDay / 1_000_000;
            case SECOND_OF_MINUTE -> wall.getSecond();
            case SECOND_OF_DAY -> ofDay / 1_000_000_000;
            case MINUTE_OF_HOUR -> wall.getMinute();
            case MINUTE_OF_DAY -> wall.getHour() * 60 + wall.getMinute();
            case HOUR_OF_DAY -> wall.getHour();
            case DAY_OF_WEEK -> wall.getDayOfWeek().getValue();
            case DAY_OF_MONTH -> wall.getDayOfMonth();
            case DAY_OF_YEAR -> wall.getDayOfYear();
            case EPOCH_DAY -> wall.toLocalDate().toEpochDay();
            case ALIGNED_WEEK_OF_MONTH -> (wall.getDayOfMonth() + 6) / 7;
            case ALIGNED_WEEK_OF_YEAR -> (wall.getDayOfYear() + 6) / 7;
            case MONTH_OF_YEAR -> wall.getMonthValue();
            case YEAR -> wall.getYear();
        };
    }

    public String toString() { return ChronoUnit.capitalised(name()); }
}
