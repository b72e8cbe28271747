package java.time.format;

import static java.time.format.DateTimeFormatter.*;
import static java.time.temporal.ChronoField.*;

import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;

/** The formats of DateTimeFormatter's constants, kept apart so that a program pays only for those it uses. */
final class StandardFormats {
    private StandardFormats() {}

    static DateTimeFormatterBuilder named(String name) {
        return switch (name) {
            case "ISO_LOCAL_DATE" -> year(YEAR).appendPattern("-MM-dd");
            case "ISO_OFFSET_DATE" -> anyCase().append(ISO_LOCAL_DATE).appendOffsetId();
            case "ISO_DATE" -> withAnyOffset(anyCase().append(ISO_LOCAL_DATE));
            case "ISO_LOCAL_TIME" -> new DateTimeFormatterBuilder().appendPattern("HH:mm[:ss[").appendFraction(NANO_OF_SECOND, 0, 9, true);
            case "ISO_OFFSET_TIME" -> anyCase().append(ISO_LOCAL_TIME).appendOffsetId();
            case "ISO_TIME" -> withAnyOffset(anyCase().append(ISO_LOCAL_TIME));
            case "ISO_LOCAL_DATE_TIME" -> anyCase().append(ISO_LOCAL_DATE).appendLiteral('T').append(ISO_LOCAL_TIME);
            case "ISO_OFFSET_DATE_TIME" -> anyCase().append(ISO_LOCAL_DATE_TIME).parseLenient().appendOffsetId().parseStrict();
            case "ISO_ZONED_DATE_TIME" -> withAnyRegion(new DateTimeFormatterBuilder().append(ISO_OFFSET_DATE_TIME));
            case "ISO_DATE_TIME" -> withAnyRegion(new DateTimeFormatterBuilder().append(ISO_LOCAL_DATE_TIME).optionalStart().appendOffsetId());
            case "ISO_ORDINAL_DATE" -> withAnyOffset(year(YEAR).appendPattern("-DDD"));
            case "ISO_WEEK_DATE" -> withAnyOffset(year(IsoFields.WEEK_BASED_YEAR).appendLiteral("-W").appendValue(IsoFields.WEEK_OF_WEEK_BASED_YEAR, 2).appendLiteral('-').appendValue(DAY_OF_WEEK, 1));
            case "ISO_INSTANT" -> anyCase().appendInstant();
            case "BASIC_ISO_DATE" -> anyCase().appendValue(YEAR, 4).appendPattern("MMdd[XXXX");
            default -> anyCase().appendPattern("[EEE, ]d MMM uuuu HH:mm[:ss] ").appendOffset("+HHMM", "GMT");
        };
    }

    private static DateTimeFormatterBuilder anyCase() { return new DateTimeFormatterBuilder().parseCaseInsensitive(); }
    private static DateTimeFormatterBuilder year(TemporalField field) { return new DateTimeFormatterBuilder().appendValue(field, 4, 10, SignStyle.EXCEEDS_PAD); }
    private static DateTimeFormatterBuilder withAnyOffset(DateTimeFormatterBuilder start) { return start.optionalStart().appendOffsetId(); }

    private static DateTimeFormatterBuilder withAnyRegion(DateTimeFormatterBuilder start) {
        return start.optionalStart().appendLiteral('[').parseCaseSensitive().appendZoneRegionId().appendLiteral(']');
    }
}
