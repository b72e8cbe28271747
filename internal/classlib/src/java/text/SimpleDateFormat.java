package java.text;

import java.util.Date;
import java.util.Locale;

public class SimpleDateFormat extends DateFormat {
    private String pattern;
    private Locale locale = heaptest.Format.locale; // null for the host's
    private boolean countsWeeks;
    private final byte[] symbols; // the size of a real one's calendar, names and number format

    public SimpleDateFormat() { this(pattern(SHORT, SHORT, heaptest.Format.locale)); }

    public SimpleDateFormat(String pattern) {
        applyPattern(pattern);
        //#if Library.LocaleProviders
        symbols = new byte[1336];
        //#else
        symbols = new byte[928];
        //#endif
    }

    public SimpleDateFormat(String pattern, Locale locale) {
        this(pattern);
        this.locale = Locale.US.equals(locale) ? null : locale;
    }

    public void applyPattern(String pattern) {
        String plain = pattern.replace('w', 'd').replace('W', 'd').replace('F', 'd');
        heaptest.Dates.format(plain, 0); // throws if it is malformed
        countsWeeks = !plain.equals(pattern);
        this.pattern = pattern;
    }

    public String toPattern() { return pattern; }

    public String format(Date date) {
        //#if Library.LocaleProviders
        heaptest.Text.drop(560);
        //#else
        heaptest.Text.drop(160);
        //#endif
        if (zone == null && locale == null && !countsWeeks) return heaptest.Dates.format(pattern, date.getTime());
        return heaptest.ZonedPatterns.format(pattern, date.toInstant().atZone(getTimeZone().toZoneId()), locale);
    }

    public Date parse(String text, ParsePosition position) {
        heaptest.DateReader in = new heaptest.DateReader(text, locale);
        in.at = position.getIndex();
        if (!in.read(pattern) || strict && !in.inRange()) {
            position.setErrorIndex(in.at);
            return null;
        }
        position.setIndex(in.at);
        long day = heaptest.Dates.epochDay(in.value('y', 1970), in.value('M', 1), in.value('d', 1));
        long wall = ((day * 24 + in.value('H', 0)) * 60 + in.value('m', 0)) * 60 + in.value('s', 0);
        return new Date((in.ahead != null ? wall - in.ahead : java.util.Calendar.instantOf(wall, zone)) * 1000 + in.value('S', 0));
    }
}
