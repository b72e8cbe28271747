package java.time.chrono;

public enum IsoEra {
    BCE, CE;

    public int getValue() { return ordinal(); }
}
