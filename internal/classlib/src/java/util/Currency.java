package java.util;

import heaptest.Locales;

public final class Currency implements java.io.Serializable {
    private static final Map<String, Currency> MADE = new HashMap<>();

    private final String currencyCode;
    private final String[] facts;

    private Currency(String code, String[] facts) {
        currencyCode = code;
        this.facts = facts;
    }

    public static synchronized Currency getInstance(String code) {
        if (!MADE.containsKey(code)) {
            String[] facts = heaptest.Dates.regional("currency:".concat(code));
            if (facts == null) throw heaptest.VM.notSimulated("the currency " + code);
            MADE.put(code, new Currency(code, facts));
        }
        return MADE.get(code);
    }

    public static Currency getInstance(Locale locale) {
        String[] country = heaptest.Dates.regional("country:".concat(locale.getCountry()));
        if (country == null) throw heaptest.VM.notSimulated("the currency of the locale " + locale);
        return country[1].equals("null") ? null : getInstance(country[1]);
    }

    public String getCurrencyCode() { return currencyCode; }
    public int getDefaultFractionDigits() { return Integer.parseInt(facts[0]); }
    public int getNumericCode() { return Integer.parseInt(facts[1]); }
    public String getNumericCodeAsString() { return String.format("%03d", getNumericCode()); }
    public String getDisplayName() { return getDisplayName(Locale.getDefault()); }
    public String getSymbol() { return getSymbol(Locale.getDefault()); }
    public String toString() { return currencyCode; }

    public String getDisplayName(Locale locale) {
        Locales.requireHostWords(locale);
        return facts[2];
    }

    public String getSymbol(Locale locale) {
        for (String pair : Locales.data(locale, "symbols")) if (pair.startsWith(currencyCode)) return pair.substring(4);
        return currencyCode;
    }
}
