package java.util;

/** Only the locales that write numbers as the simulated host does, which is in US English. */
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
    public static final Locale JAPAN = new Locale("ja", "JP");
    public static final Locale KOREA = new Locale("ko", "KR");

    private final String language;
    private final String country;

    private Locale(String language, String country) {
        this.language = language;
        this.country = country;
    }

    public static Locale getDefault() { return US; }

    /** It takes only those that format everything as the default does. */
    public static void setDefault(Locale locale) { heaptest.Locales.requireHostWords(Objects.requireNonNull(locale)); }

    public String getLanguage() { return language; }

    public String getCountry() { return country; }

    public String toString() { return country.isEmpty() ? language : language + "_" + country; }
}
