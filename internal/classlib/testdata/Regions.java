import java.text.*;
import java.time.*;
import java.time.chrono.IsoChronology;
import java.time.format.*;
import java.time.temporal.*;
import java.time.zone.*;
import java.util.*;

/** Prints a JDK's locales.txt or, given an argument, zones.txt. It runs on JDK 8 and later. */
public class Regions {
    static final String LOCALES = "und en en-US en-GB en-CA en-AU en-IN de de-DE de-AT de-CH fr fr-FR fr-CA it it-IT es es-ES es-MX pt pt-BR pt-PT nl nl-NL "
            + "pl pl-PL ru ru-RU sv sv-SE tr tr-TR hi hi-IN id id-ID vi vi-VN ja ja-JP ko ko-KR zh zh-CN zh-TW "
            + "da da-DK nb nb-NO fi fi-FI cs cs-CZ el el-GR hu hu-HU ro ro-RO uk uk-UA th th-TH en-IE en-NZ en-SG en-ZA es-AR es-CO es-US fr-BE fr-CH nl-BE zh-HK";
    static final String NAMING = "de fr es it ja zh";

    static final Map<String, List<String>> keysByValue = new LinkedHashMap<>();

    static void note(String key, Object... parts) {
        StringJoiner value = new StringJoiner("|");
        for (Object part : parts) value.add(String.valueOf(part));
        keysByValue.computeIfAbsent(value.toString(), v -> new ArrayList<>()).add(key);
    }

    public static void main(String[] args) throws Exception {
        Set<String> zones = new TreeSet<>(ZoneId.getAvailableZoneIds());
        if (args.length > 0) {
            for (String id : zones) noteRules(id);
        } else {
            for (String tag : LOCALES.split(" ")) noteLocale(Locale.forLanguageTag(tag));
            for (String code : Locale.getISOLanguages()) note("language:" + code, new Locale(code).getDisplayLanguage(Locale.US));
            for (String code : Locale.getISOCountries()) note("country:" + code, new Locale("", code).getDisplayCountry(Locale.US), Currency.getInstance(new Locale("", code)));
            for (String code : inUse()) {
                Currency currency = Currency.getInstance(code);
                note("currency:" + code, currency.getDefaultFractionDigits(), currency.getNumericCode(), currency.getDisplayName(Locale.US));
            }
            for (String id : zones) noteNames(id);
            note("zones:", zones.toArray());
        }
        java.io.PrintStream out = new java.io.PrintStream(System.out, true, "UTF-8");
        keysByValue.forEach((value, keys) -> out.println(" " + String.join(" ", keys) + " \t" + value));
    }

    /** The currencies of today's countries, and the code for none. */
    static Set<String> inUse() {
        Set<String> codes = new TreeSet<>();
        for (String country : Locale.getISOCountries()) codes.add(Objects.toString(Currency.getInstance(new Locale("", country)), "XXX"));
        return codes;
    }

    static void noteLocale(Locale locale) {
        String prefix = locale + ":";
        DecimalFormatSymbols marks = new DecimalFormatSymbols(locale);
        if (marks.getZeroDigit() != '0') return;
        note(prefix + "marks", marks.getGroupingSeparator(), marks.getDecimalSeparator(), marks.getMinusSign());
        note(prefix + "numbers", pattern(NumberFormat.getInstance(locale)), pattern(NumberFormat.getIntegerInstance(locale)),
                pattern(NumberFormat.getPercentInstance(locale)), pattern(NumberFormat.getCurrencyInstance(locale)));
        String money = NumberFormat.getCurrencyInstance(locale).format(1234.0);
        note(prefix + "money", marks.getCurrency(), marks.getCurrencySymbol(), money.charAt(money.indexOf('2') - 1));
        note(prefix + "symbols", inUse().stream().map(code -> code + "=" + Currency.getInstance(code).getSymbol(locale))
                .filter(pair -> !pair.endsWith(pair.substring(0, 3))).toArray());
        WeekFields week = WeekFields.of(locale);
        note(prefix + "week", week.getFirstDayOfWeek().getValue(), week.getMinimalDaysInFirstWeek());
        for (TextStyle style : TextStyle.values()) {
            note(prefix + "M" + style.ordinal(), Arrays.stream(Month.values()).map(month -> month.getDisplayName(style, locale)).toArray());
            note(prefix + "E" + style.ordinal(), Arrays.stream(DayOfWeek.values()).map(day -> day.getDisplayName(style, locale)).toArray());
        }
        note(prefix + "a", texts(locale, "a", LocalTime.MIDNIGHT, LocalTime.NOON));
        note(prefix + "G", texts(locale, "G", LocalDate.of(-5, 1, 1), LocalDate.of(5, 1, 1)));
        List<String> modern = new ArrayList<>(), legacy = new ArrayList<>();
        for (int style = 0; style < 24; style++) {
            int date = style / 5, time = style % 5; // 4 is none
            modern.add(DateTimeFormatterBuilder.getLocalizedDateTimePattern(date == 4 ? null : FormatStyle.values()[date], time == 4 ? null : FormatStyle.values()[time], IsoChronology.INSTANCE, locale));
            legacy.add(((SimpleDateFormat) (date == 4 ? DateFormat.getTimeInstance(time, locale) : time == 4 ? DateFormat.getDateInstance(date, locale) : DateFormat.getDateTimeInstance(date, time, locale))).toPattern());
        }
        note(prefix + "styles", modern.toArray());
        note(prefix + "legacy", legacy.toArray());
        note(prefix + "iso3", locale.getISO3Language(), locale.getISO3Country());
        for (String tag : new LinkedHashSet<>(Arrays.asList((NAMING + " " + locale.getLanguage()).split(" ")))) {
            Locale in = Locale.forLanguageTag(tag);
            note(prefix + "in-" + in, locale.getDisplayLanguage(in), locale.getDisplayCountry(in), locale.getDisplayName(in));
        }
    }

    static String pattern(NumberFormat format) { return ((DecimalFormat) format).toPattern(); }

    static Object[] texts(Locale locale, String pattern, TemporalAccessor... values) { return Arrays.stream(values).map(DateTimeFormatter.ofPattern(pattern, locale)::format).toArray(); }

    static void noteNames(String id) {
        TimeZone zone = TimeZone.getTimeZone(id);
        ZoneId region = ZoneId.of(id);
        note("zone:" + id, zone.getDisplayName(false, TimeZone.LONG, Locale.US), zone.getDisplayName(false, TimeZone.SHORT, Locale.US),
                zone.getDisplayName(true, TimeZone.LONG, Locale.US), zone.getDisplayName(true, TimeZone.SHORT, Locale.US),
                region.getDisplayName(TextStyle.FULL, Locale.US), region.getDisplayName(TextStyle.SHORT, Locale.US));
    }

    /** The distinct states, as an offset and what of it is saved; the changes, as seconds since the last and a state; and the yearly rules. */
    static void noteRules(String id) {
        ZoneRules rules = ZoneId.of(id).getRules();
        List<String> states = new ArrayList<>();
        state(states, rules, Instant.ofEpochSecond(-1L << 40));
        StringJoiner changes = new StringJoiner(" "), yearly = new StringJoiner(" ");
        long last = 0;
        for (ZoneOffsetTransition change : rules.getTransitions()) {
            changes.add(Long.toString(change.toEpochSecond() - last, 36)).add(Integer.toString(state(states, rules, change.getInstant()), 36));
            last = change.toEpochSecond();
        }
        for (ZoneOffsetTransitionRule rule : rules.getTransitionRules()) {
            int day = rule.getDayOfMonthIndicator();
            LocalDate from = day < 0 ? YearMonth.of(2101, rule.getMonth()).atEndOfMonth().plusDays(day - 5) : LocalDate.of(2101, rule.getMonth(), day);
            Instant change = rule.createTransition(2101).getInstant();
            long second = change.getEpochSecond() - from.with(TemporalAdjusters.nextOrSame(rule.getDayOfWeek())).toEpochDay() * 86_400;
            for (long n : new long[] {from.getMonthValue(), from.getDayOfMonth(), rule.getDayOfWeek().getValue(), second, state(states, rules, change)}) yearly.add(Long.toString(n, 36));
        }
        note("rules:" + id, String.join(" ", states), changes, yearly);
    }

    static int state(List<String> states, ZoneRules rules, Instant at) {
        String state = Long.toString(rules.getOffset(at).getTotalSeconds(), 36) + " " + Long.toString(rules.getDaylightSavings(at).getSeconds(), 36);
        if (!states.contains(state)) states.add(state);
        return states.indexOf(state);
    }
}
