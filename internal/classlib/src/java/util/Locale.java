package java.util;

/** Only the locales that write numbers and dates as the simulated host does, which is in US English. */
public final class Locale implements java.io.Serializable {
    public static final Locale ROOT = new Locale("", "");
    public static final Locale ENGLISH = new Locale("en", "");
    public static final Locale US = new Locale("en", "US");

    private final String language;
    private final String country;

    private Locale(String language, String country) {
        this.language = language;
        this.country = country;
    }

    public static Locale getDefault() { return US; }

    /** Whichever is chosen, it formats as the default does. */
    public static void setDefault(Locale locale) { Objects.requireNonNull(locale); }

    public String getLanguage() { return language; }

    public String getCountry() { return country; }

    public String toString() { return country.isEmpty() ? language : language + "_" + country; }
}
