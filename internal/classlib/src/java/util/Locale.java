package java.util;

/** A language and a country. The simulated host is in US English. */
public final class Locale implements java.io.Serializable {
    public static final Locale ROOT = new Locale("", "");
    public static final Locale ENGLISH = new Locale("en", "");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CANADA = new Locale("en", "CA");
    public static final Locale CHINESE = new Locale("zh", "");
    public static final Locale CHINA = new Locale("zh", "CN");
    public static final Locale SIMPLIFIED_CHINESE = CHINA;
    public static final Locale TAIWAN = new Locale("zh", "TW");
    public static final Locale PRC = CHINA, TRADITIONAL_CHINESE = TAIWAN;
    public static final Locale CANADA_FRENCH = new Locale("fr", "CA");
    public static final Locale JAPAN = new Locale("ja", "JP");
    public static final Locale KOREA = new Locale("ko", "KR");
    public static final Locale JAPANESE = new Locale("ja", "");
    public static final Locale KOREAN = new Locale("ko", "");
    public static final Locale GERMAN = new Locale("de", "");
    public static final Locale GERMANY = new Locale("de", "DE");
    public static final Locale FRENCH = new Locale("fr", "");
    public static final Locale FRANCE = new Locale("fr", "FR");
    public static final Locale ITALIAN = new Locale("it", "");
    public static final Locale ITALY = new Locale("it", "IT");

    private final String language;
    private final String country;

    public Locale(String language, String country) {
        this.language = language.toLowerCase();
        this.country = country.toUpperCase();
    }

    public Locale(String language) { this(language, ""); }

    public static Locale forLanguageTag(String tag) {
        if (!tag.matches("[a-zA-Z]{2,3}(-[a-zA-Z]{2})?")) heaptest.VM.notSimulated("the language tag " + tag);
        int dash = tag.indexOf('-');
        return dash < 0 ? new Locale(tag) : new Locale(tag.substring(0, dash), tag.substring(dash + 1));
    }

    public String toLanguageTag() { return language.isEmpty() ? "und" : toString().replace('_', '-'); }

    public boolean equals(Object other) { return other instanceof Locale that && language.equals(that.language) && country.equals(that.country); }

    public int hashCode() { return 31 * (961 * language.hashCode() + country.hashCode()); }

    public static Locale getDefault() { return heaptest.Format.locale == null ? US : heaptest.Format.locale; }

    public static void setDefault(Locale locale) {
        if (locale.language.matches("tr|az|lt")) heaptest.VM.notSimulated("a default locale with rules of case of its own");
        heaptest.Format.locale = locale.equals(US) ? null : locale;
    }

    public String getLanguage() { return language; }

    public String getCountry() { return country; }

    public String toString() { return country.isEmpty() ? language : language + "_" + country; }

    public static Locale of(String language) { return of(language, ""); }

    public static Locale of(String language, String country) { return new Locale(language, country); }

    public enum Category { DISPLAY, FORMAT }

    public static Locale getDefault(Category category) { return getDefault(); }

    public String getVariant() { return ""; }

    public String getScript() { return ""; }

    public String getISO3Language() { return heaptest.Locales.data(this, "iso3")[0]; }

    public String getISO3Country() { return heaptest.Locales.data(this, "iso3")[1]; }

    /** In English, every language and country has its name. */
    private String named(int part, Locale in) {
        if (!in.language.equals("en")) return heaptest.Locales.data(this, "in-".concat(in.language))[part];
        if (part < 2) return part == 0 ? inEnglish("language:", language) : inEnglish("country:", country);
        return language.isEmpty() || country.isEmpty() ? named(0, in) + named(1, in) : named(0, in) + " (" + named(1, in) + ")";
    }

    private static String inEnglish(String kind, String code) {
        String[] name = heaptest.Dates.regional(kind.concat(code));
        if (name == null && code.length() == 3) heaptest.VM.notSimulated("the name of the " + kind.replace(':', ' ') + code);
        return name == null ? code : name[0];
    }

    public String getDisplayLanguage(Locale in) { return named(0, in); }

    public String getDisplayCountry(Locale in) { return named(1, in); }

    public String getDisplayName(Locale in) { return named(2, in); }

    public String getDisplayLanguage() { return getDisplayLanguage(getDefault()); }

    public String getDisplayCountry() { return getDisplayCountry(getDefault()); }

    public String getDisplayName() { return getDisplayName(getDefault()); }

    public static final class Builder {
        private String language = "", region = "";

        public Builder setLanguage(String language) {
            this.language = language;
            return this;
        }

        public Builder setRegion(String region) {
            this.region = region;
            return this;
        }

        public Locale build() { return new Locale(language, region); }
    }
}
