package java.text;

public final class Normalizer {
    public enum Form { NFD, NFC, NFKD, NFKC }

    private Normalizer() {}

    private static native String convert(String text, int form);

    public static String normalize(CharSequence text, Form form) { return convert(text.toString(), form.ordinal()); }

    public static boolean isNormalized(CharSequence text, Form form) { return normalize(text, form).contentEquals(text); }
}
