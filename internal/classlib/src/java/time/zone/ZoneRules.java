package java.time.zone;

import heaptest.Dates;
import java.time.*;
import java.util.Arrays;
import java.util.List;

/** What a zone's clocks have done, and do each year after that. */
public final class ZoneRules implements java.io.Serializable {
    private static final int RULE = 5;
    private static final long YEAR = 366 * 86_400L;

    /** The pairs of an offset and what of it is saved for the summer. The first holds before any change. */
    private final long[] states;
    /** The pairs of an instant and a state. */
    private final long[] changes;
    /** For each change in a year: the month and the day from which its weekday is sought, that weekday, the second in UTC, and the state. */
    private final long[] yearly;

    private ZoneRules(long[] states, long[] changes, long[] yearly) {
        this.states = states;
        this.changes = changes;
        this.yearly = yearly;
    }

    public static ZoneRules of(ZoneOffset offset) { return new ZoneRules(new long[] {offset.getTotalSeconds(), 0}, new long[0], new long[0]); }

    /** Null if there is no such region. */
    static ZoneRules named(String id) {
        String[] parts = Dates.regional("rules:".concat(id));
        if (parts == null) return null;
        long[] changes = numbers(parts[1]);
        for (int i = 2; i < changes.length; i += 2) changes[i] += changes[i - 2];
        return new ZoneRules(numbers(parts[0]), changes, numbers(parts[2]));
    }

    private static long[] numbers(String text) {
        String[] words = text.isEmpty() ? new String[0] : text.split(" ");
        long[] numbers = new long[words.length];
        for (int i = 0; i < words.length; i++) numbers[i] = Long.parseLong(words[i], 36);
        return numbers;
    }

    private static int yearOf(long second) { return (int) (Dates.civil(Math.floorDiv(second, 86_400L)) >> 16); }

    private long yearlyChange(int year, int rule) {
        long from = Dates.epochDay(year, (int) yearly[rule], (int) yearly[rule + 1]);
        return (from + Math.floorMod(yearly[rule + 2] - 4 - from, 7)) * 86_400 + yearly[rule + 3];
    }

    private boolean isYearly(long second) { return yearly.length > 0 && second > changes[changes.length - 2]; }

    /** The index in states of what holds at an instant. */
    private int stateAt(long second) {
        if (isYearly(second)) {
            int rule = yearly.length - RULE;
            while (rule >= 0 && second < yearlyChange(yearOf(second), rule)) rule -= RULE;
            return 2 * (int) yearly[Math.floorMod(rule, yearly.length) + 4];
        }
        int at = changes.length - 2;
        while (at >= 0 && second < changes[at]) at -= 2;
        return at < 0 ? 0 : 2 * (int) changes[at + 1];
    }

    int aheadAt(long second) { return (int) states[stateAt(second)]; }
    int savedAt(long second) { return (int) states[stateAt(second) + 1]; }

    /** The nearest change after an instant, or before it; null if there is none. */
    private ZoneOffsetTransition change(long second, int direction) {
        Long nearest = null;
        for (int at = 0; at < changes.length + 3 * yearly.length / RULE * 2; at += 2) {
            int extra = (at - changes.length) / 2;
            long instant = at < changes.length ? changes[at] : yearlyChange(yearOf(second) - 1 + extra % 3, extra / 3 * RULE);
            if (at >= changes.length && !isYearly(instant) || (instant - second) * direction <= 0) continue;
            if (nearest == null || (instant - nearest) * direction < 0) nearest = instant;
        }
        return nearest == null ? null : new ZoneOffsetTransition(nearest, ZoneOffset.ofTotalSeconds(aheadAt(nearest - 1)), ZoneOffset.ofTotalSeconds(aheadAt(nearest)));
    }

    public ZoneOffsetTransition nextTransition(Instant instant) { return change(instant.getEpochSecond(), 1); }
    public ZoneOffsetTransition previousTransition(Instant instant) { return change(instant.getEpochSecond() + Integer.signum(instant.getNano()), -1); }

    /** The change that skips or repeats a local time, or null. */
    public ZoneOffsetTransition getTransition(LocalDateTime local) {
        long wall = local.wallSecond();
        if (aheadAt(wall - 86_400) == aheadAt(wall + 86_400)) return null;
        ZoneOffsetTransition change = change(wall - 86_400, 1);
        return local.isBefore(change.getDateTimeBefore()) == local.isBefore(change.getDateTimeAfter()) ? null : change;
    }

    public ZoneOffset getOffset(LocalDateTime local) {
        ZoneOffsetTransition change = getTransition(local);
        if (change != null) return change.getOffsetBefore();
        long wall = local.wallSecond();
        return ZoneOffset.ofTotalSeconds(aheadAt(wall - aheadAt(wall - aheadAt(wall))));
    }

    public List<ZoneOffset> getValidOffsets(LocalDateTime local) {
        ZoneOffsetTransition change = getTransition(local);
        return change == null ? List.of(getOffset(local)) : change.isGap() ? List.of() : List.of(change.getOffsetBefore(), change.getOffsetAfter());
    }

    public boolean isValidOffset(LocalDateTime local, ZoneOffset offset) { return aheadAt(local.toEpochSecond(offset)) == offset.getTotalSeconds(); }
    public boolean isFixedOffset() { return changes.length == 0; }
    public ZoneOffset getOffset(Instant instant) { return ZoneOffset.ofTotalSeconds(aheadAt(instant.getEpochSecond())); }
    public ZoneOffset getStandardOffset(Instant instant) { return ZoneOffset.ofTotalSeconds(aheadAt(instant.getEpochSecond()) - savedAt(instant.getEpochSecond())); }
    public Duration getDaylightSavings(Instant instant) { return Duration.ofSeconds(savedAt(instant.getEpochSecond())); }
    public boolean isDaylightSavings(Instant instant) { return savedAt(instant.getEpochSecond()) != 0; }

    /** The offset in winter, and what is saved in summer, as the law now stands. */
    int lastingOffset() { return getStandardOffset(Instant.ofEpochSecond(200 * YEAR)).getTotalSeconds(); }
    int lastingSavings() { return Math.max(savedAt(200 * YEAR), savedAt(200 * YEAR + YEAR / 2)); }

    public boolean equals(Object other) { return other instanceof ZoneRules that && Arrays.equals(states, that.states) && Arrays.equals(changes, that.changes); }
    public int hashCode() { return Arrays.hashCode(changes); }
    public String toString() { return "ZoneRules[currentStandardOffset=" + ZoneOffset.ofTotalSeconds(lastingOffset()) + "]"; }
}
