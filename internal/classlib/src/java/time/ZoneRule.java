package java.time;

import heaptest.Dates;

/** What a region's clocks have done since the year of its last change of law. Earlier dates are refused. */
record ZoneRule(int since, int minutes, char summer, String winterName, String summerName) {
    private static final char NEVER = 0, AMERICAN = 1, EUROPEAN = 2;

    /** Null for a region that is not simulated. */
    static ZoneRule of(String id) {
        return switch (id) {
            case "Asia/Shanghai", "PRC" -> new ZoneRule(1992, 480, NEVER, "CST", null);
            case "Asia/Hong_Kong" -> new ZoneRule(1980, 480, NEVER, "HKT", null);
            case "Asia/Singapore" -> new ZoneRule(1983, 480, NEVER, "SGT", null);
            case "Asia/Tokyo" -> new ZoneRule(1952, 540, NEVER, "JST", null);
            case "Asia/Seoul" -> new ZoneRule(1989, 540, NEVER, "KST", null);
            case "Asia/Kolkata", "Asia/Calcutta" -> new ZoneRule(1946, 330, NEVER, "IST", null);
            case "Europe/London" -> new ZoneRule(1996, 0, EUROPEAN, "GMT", "BST");
            case "Europe/Paris", "Europe/Berlin", "Europe/Madrid", "Europe/Rome", "Europe/Amsterdam", "Europe/Zurich", "Europe/Warsaw" ->
                new ZoneRule(1996, 60, EUROPEAN, "CET", "CEST");
            case "America/New_York", "America/Toronto" -> new ZoneRule(2007, -300, AMERICAN, "EST", "EDT");
            case "America/Chicago" -> new ZoneRule(2007, -360, AMERICAN, "CST", "CDT");
            case "America/Denver" -> new ZoneRule(2007, -420, AMERICAN, "MST", "MDT");
            case "America/Los_Angeles" -> new ZoneRule(2007, -480, AMERICAN, "PST", "PDT");
            default -> null;
        };
    }

    /** The start of the first Sunday from a day on, in seconds since 1970. */
    private static long sunday(int year, int month, int day) {
        long from = Dates.epochDay(year, month, day);
        return (from + Math.floorMod(3 - from, 7)) * 86_400;
    }

    boolean isSummer(long second, String id) {
        int year = (int) (Dates.civil(Math.floorDiv(second, 86_400L)) >> 16);
        if (year < since) throw heaptest.VM.notSimulated("the time zone " + id + " before " + since);
        if (summer == EUROPEAN) return second >= sunday(year, 3, 25) + 3600 && second < sunday(year, 10, 25) + 3600;
        long winterClock = second + minutes * 60;
        return summer == AMERICAN && winterClock >= sunday(year, 3, 8) + 7200 && winterClock < sunday(year, 11, 1) + 3600;
    }
}
