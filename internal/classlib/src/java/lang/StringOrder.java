package java.lang;

/** Holds a constant for String. An interface is initialised only when its field is read, so most runs never load Comparator. */
interface StringOrder {
    java.util.Comparator<String> CASE_INSENSITIVE_ORDER = String::compareToIgnoreCase;
}
