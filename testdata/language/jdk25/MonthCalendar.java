void main() {
    var month = YearMonth.of(2026, 2);
    var holidays = Map.of(MonthDay.of(2, 14), "Valentine", MonthDay.of(2, 16), "Presidents");
    IO.println(month.format(DateTimeFormatter.ofPattern("MMMM yyyy", Locale.ENGLISH)));
    var first = WeekFields.of(Locale.US).getFirstDayOfWeek();
    IO.println(IntStream.range(0, 7).mapToObj(i -> first.plus(i).getDisplayName(TextStyle.SHORT, Locale.ENGLISH)).collect(Collectors.joining(" ")));
    month.atDay(1).with(TemporalAdjusters.previousOrSame(first)).datesUntil(month.plusMonths(1).atDay(1)).gather(Gatherers.windowFixed(7)).forEach(week -> {
        week.forEach(day -> IO.print(day.getMonth() != month.getMonth() ? "    " : "%3d%s".formatted(day.getDayOfMonth(), holidays.containsKey(MonthDay.from(day)) ? "*" : " ")));
        IO.println();
    });
    var born = LocalDate.parse("1996-02-29");
    var age = born.until(month.atEndOfMonth());
    IO.println("%d years, %d months, %d days; %,d days in all; next birthday %s".formatted(age.getYears(), age.getMonths(), age.getDays(), ChronoUnit.DAYS.between(born, month.atEndOfMonth()), born.withYear(2027)));
    try {
        month.atDay(29);
    } catch (DateTimeException e) {
        IO.println(e.getMessage());
    }
}
