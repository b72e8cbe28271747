package java.text;

public class SimpleDateFormat extends DateFormat {
    private String pattern;
    private final byte[] symbols; // the size of a real one's calendar, names and number format

    public SimpleDateFormat(String pattern) {
        applyPattern(pattern);
        //#if JDK >= 8
        symbols = new byte[1344];
        //#else
        symbols = new byte[936];
        //#endif
    }

    public SimpleDateFormat(String pattern, java.util.Locale locale) { this(heaptest.Locales.datePattern(locale, pattern)); }

    public void applyPattern(String pattern) {
        heaptest.Dates.format(pattern, 0); // throws if it is malformed
        this.pattern = pattern;
    }

    public String toPattern() { return pattern; }

    public String format(java.util.Date date) {
        //#if JDK >= 8
        heaptest.Text.drop(560);
        //#else
        heaptest.Text.drop(160);
        //#endif
        return heaptest.Dates.format(pattern, date.getTime());
    }

    public java.util.Date parse(String text) throws ParseException {
        heaptest.DateReader in = new heaptest.DateReader(text, false);
        if (!in.read(pattern)) throw new ParseException("Unparseable date: \"" + text + "\"", in.at);
        long day = heaptest.Dates.epochDay(in.value('y', 1970), in.value('M', 1), in.value('d', 1));
        return new java.util.Date((((day * 24 + in.value('H', 0)) * 60 + in.value('m', 0)) * 60 + in.value('s', 0)) * 1000 + in.value('S', 0));
    }

    public void setTimeZone(java.util.TimeZone zone) {
        if (pattern.contains("z") && zone.getID().equals("GMT")) heaptest.VM.notSimulated("the name of the time zone GMT");
    }
}
