package java.time;

public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY, AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int month) { return values()[heaptest.Dates.check("MonthOfYear", month, 1, 12) - 1]; }

    public int getValue() { return ordinal() + 1; }

    public Month plus(long months) { return values()[Math.floorMod(ordinal() + months % 12, 12)]; }

    public int length(boolean leapYear) { return LocalDate.of(leapYear ? 2000 : 2001, this, 1).lengthOfMonth(); }

    public Month minus(long count) { return plus(-(count % values().length)); }

    public String getDisplayName(java.time.format.TextStyle style, java.util.Locale locale) {
        String pattern = style == java.time.format.TextStyle.FULL ? "MMMM" : "MMM";
        return LocalDate.of(2001, this, 1).format(java.time.format.DateTimeFormatter.ofPattern(pattern, locale));
    }

    public int maxLength() { return length(true); }

    public int minLength() { return length(false); }

    public Month firstMonthOfQuarter() { return values()[ordinal() / 3 * 3]; }
}
