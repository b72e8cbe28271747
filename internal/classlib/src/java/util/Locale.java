package java.util;

/** The locales of the constants, and three that serve only for changing case. The simulated host is in US English. */
public final class Locale implements java.io.Serializable {
    public static final Locale ROOT = new Locale("", "", true);
    public static final Locale ENGLISH = new Locale("en", "", true);
    public static final Locale US = new Locale("en", "US", true);
    public static final Locale UK = new Locale("en", "GB", true);
    public static final Locale CANADA = new Locale("en", "CA", true);
    public static final Locale CHINESE = new Locale("zh", "", true);
    public static final Locale CHINA = new Locale("zh", "CN", true);
    public static final Locale SIMPLIFIED_CHINESE = CHINA;
    public static final Locale TAIWAN = new Locale("zh", "TW", true);
    public static final Locale JAPAN = new Locale("ja", "JP", true);
    public static final Locale KOREA = new Locale("ko", "KR", true);
    public static final Locale JAPANESE = new Locale("ja", "", true);
    public static final Locale KOREAN = new Locale("ko", "", true);
    public static final Locale GERMAN = new Locale("de", "", true);
    public static final Locale GERMANY = new Locale("de", "DE", true);
    public static final Locale FRENCH = new Locale("fr", "", true);
    public static final Locale FRANCE = new Locale("fr", "FR", true);
    public static final Locale ITALIAN = new Locale("it", "", true);
    public static final Locale ITALY = new Locale("it", "IT", true);

    private final String language;
    private final String country;

    private Locale(String language, String country, boolean known) {
        this.language = language;
        this.country = country;
        if (!known && !toString().matches("|en(_US|_GB|_CA)?|zh(_CN|_TW)?|ja(_JP)?|ko(_KR)?|de(_DE)?|fr(_FR)?|it(_IT)?|tr(_TR)?|az|lt")) heaptest.VM.notSimulated("the locale " + this);
    }

    public Locale(String language, String country) { this(language.toLowerCase(), country.toUpperCase(), false); }

    public Locale(String language) { this(language, ""); }

    public static Locale forLanguageTag(String tag) {
        int dash = tag.indexOf('-');
        return dash < 0 ? new Locale(tag) : new Locale(tag.substring(0, dash), tag.substring(dash + 1));
    }

    public String toLanguageTag() { return language.isEmpty() ? "und" : toString().replace('_', '-'); }

    public boolean equals(Object other) { return other instanceof Locale that && language.equals(that.language) && country.equals(that.country); }

    public int hashCode() { return 31 * (961 * language.hashCode() + country.hashCode()); }

    public static Locale getDefault() { return US; }

    /** It takes only those that format everything as the default does. */
    public static void setDefault(Locale locale) { heaptest.Locales.requireHostWords(Objects.requireNonNull(locale)); }

    public String getLanguage() { return language; }

    public String getCountry() { return country; }

    public String toString() { return country.isEmpty() ? language : language + "_" + country; }

    public static Locale of(String language) { return of(language, ""); }

    public static Locale of(String language, String country) { return new Locale(language, country); }
}
